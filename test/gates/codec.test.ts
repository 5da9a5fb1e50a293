import { expect, it } from 'vitest';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

it('keeps vowel, tone and length, and gains from contour on every corpus', () => {
  const folder = folderWith();
  const { status, json } = nko([
    'eval',
    '--codec',
    '../shared/data/speech',
    '--format',
    'json',
    '--plot',
    folder.path('a.svg'),
  ]);
  expect(status).toBe(0);
  const names = json.map(({ name }) => name);
  expect(names).toEqual(
    expect.arrayContaining(['synthetic', 'bambara-words', 'mandarin-syllables', 'maninka', 'mboshi']),
  );
  for (const { name, roundTrip, rateDistortion } of json) {
    console.info(name, { kept: roundTrip.kept, advantage: rateDistortion.advantage });
    expect(roundTrip.kept).toBeGreaterThanOrEqual(95);
    expect(rateDistortion.advantage).toBeGreaterThan(1);
    expect(folder.text('a.svg')).toContain(name);
  }
});
