import { expect, it } from 'vitest';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { seededRandom } from '../../server/src/runtime/random.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { say, toned } from '../support/speech.ts';

it('learns a baseline and a weight from toned speech, and eval finds the gain', () => {
  // The same letters under tones drawn by lot, so that only the sound can tell them.
  const random = seededRandom();
  const lines = Array.from({ length: 130 }, () =>
    'sato tosa sota taso sata toso'.replace(/[ao]/g, (vowel) => (random() < 0.5 ? vowel : vowel.toUpperCase())),
  );
  const { samples, vowelSeconds } = say(lines.join('\n'));
  const rows = lines.map((line, index) => {
    const offset = vowelSeconds[12 * index] - 0.2;
    return JSON.stringify({ audio_filepath: 'a.wav', offset, duration: 2.8, speaker: 'toy', text: toned(line) });
  });
  const folder = folderWith({
    'a.jsonl': rows.join('\n'),
    'few.jsonl': rows.slice(0, 8).join('\n'),
    'a.wav': encodeWav(samples),
  });

  const { stdout } = nko(['learn', 'a.jsonl', '--standalone', '--out', 'prior.json'], { cwd: folder.root });
  const { weight, baselinesHz } = JSON.parse(folder.text('prior.json')).acoustic;
  expect(weight).toBeGreaterThan(0.8);
  expect(baselinesHz.toy).toBeGreaterThan(115);
  expect(baselinesHz.toy).toBeLessThan(145);
  expect(stdout).toContain('text and sound');

  const { audio } = nko(['eval', 'few.jsonl', '--prior', 'prior.json', '--format', 'json'], { cwd: folder.root }).json;
  expect(audio).toMatchObject({ segments: 8, weight, h1: { outcome: 'supported' } });
});
