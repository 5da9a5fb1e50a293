import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { readAudio } from '../../server/src/acoustic/audio/read.ts';
import { trackPitch } from '../../server/src/acoustic/pitch/track.ts';

const FOLDER = '../shared/data/speech/pitch-reference';
const FRAMES_PER_REFERENCE = 1.5;

it('agrees with the laryngograph', async () => {
  const ratios = [];
  for (const name of readdirSync(FOLDER).filter((name) => name.endsWith('.flac'))) {
    const { hertz } = trackPitch(await readAudio({ path: join(FOLDER, name) }));
    const reference = readFileSync(join(FOLDER, name.replace('.flac', '.f0ref')), 'utf8')
      .trim()
      .split(/\s+/)
      .map(Number);
    reference.forEach((trueHz, i) => {
      if (trueHz > 0) ratios.push((hertz[Math.round(i * FRAMES_PER_REFERENCE)] ?? 0) / trueHz);
    });
  }
  const found = ratios.filter((ratio) => ratio > 0);
  const coverage = (100 * found.length) / ratios.length;
  const grossError = (100 * found.filter((ratio) => Math.abs(ratio - 1) > 0.2).length) / found.length;
  console.info({ coverage, grossError });
  expect(coverage).toBeGreaterThanOrEqual(88);
  expect(grossError).toBeLessThanOrEqual(1.5);
});
