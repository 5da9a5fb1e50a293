import fc from 'fast-check';
import { expect, it } from 'vitest';
import { encodeWav } from '../../../server/src/acoustic/audio/wav.ts';
import { trackPitch } from '../../../server/src/acoustic/pitch/track.ts';
import { voiceOffset } from '../../../server/src/acoustic/probe/centring.ts';
import { probeEar } from '../../../server/src/acoustic/probe/ear.ts';
import { formatProbe } from '../../../server/src/acoustic/probe/probe-file.ts';
import { repaired } from '../../../server/src/acoustic/probe/repair.ts';
import { shapeFeatures } from '../../../server/src/acoustic/probe/tone-shape.ts';
import { damagedJson, expectUsedOrNamed } from '../../support/damage.ts';
import { buzz, scratchFile, silence } from '../../support/sound.ts';
import { say, SENTENCE, toned } from '../../support/speech.ts';

const phrase = { track: trackPitch(buzz(0.3, () => 150)), vowels: [{ start: 5, end: 25 }], baselineHz: 140 };
const { width } = shapeFeatures(phrase);

/** A probe that gives each shape a fixed score. */
function probeOf(scores, length = width) {
  return formatProbe({
    tones: scores.map(([shape], index) => ({ label: String(index), shape })),
    prosody: true,
    biases: scores.map(([, score]) => score),
    weights: scores.map(() => new Array(length).fill(0)),
  });
}

const estimate = async (text) => (await probeEar(text, 'a.probe', {}).estimate([phrase]))[0][0];

it('sets each contour against the level that it starts from', async () => {
  const text = probeOf([
    ['high', 3],
    ['low', 1],
    ['rising', 5],
    ['falling', 2],
    [null, 99],
  ]);
  expect(await estimate(text)).toEqual({ high: 2, rising: 4, falling: -1 });
});

it('says nothing of contours that it never met, and pools labels of one shape', async () => {
  expect(
    await estimate(
      probeOf([
        ['high', 1],
        ['high', 1],
        ['low', 0],
      ]),
    ),
  ).toStrictEqual({ high: expect.closeTo(1) });
});

it('either uses a damaged probe or names it', () =>
  fc.assert(
    fc.asyncProperty(
      damagedJson(
        probeOf([
          ['high', 1],
          ['low', 0],
        ]),
      ),
      (text) =>
        expectUsedOrNamed('a.probe', async () => {
          expect(Object.values(await estimate(text))).not.toContain(NaN);
        }),
    ),
  ));

const LEVELS = [
  ['high', 0],
  ['low', 0],
];

it.each([
  [
    probeOf([
      ['high', 0],
      [null, 0],
    ]),
    'one "low"',
  ],
  [probeOf(LEVELS, 3), 'do not fit'],
  [probeOf(LEVELS).replace('"version": 1', '"version": 2'), 'newer'],
  [probeOf(LEVELS).replace('[0,0],', '[0],'), 'a bias'],
  ['{"format": "nko-prior"}', 'not a probe'],
  ['{"format": "nko-pro', 'not valid JSON'],
])('names the file and what is wrong with it (%#)', async (text, cause) => {
  await expect(estimate(text)).rejects.toThrow(new RegExp(`^a\\.probe: .*${cause}`));
});

it('has features for sound with no voice', () => {
  const { values } = shapeFeatures({ ...phrase, track: trackPitch(silence(0.3)), baselineHz: undefined });
  expect([...values].filter(Number.isFinite)).toHaveLength(width);
});

it("moves octave errors into the speaker's range and leaves out hum, but follows a real fall", () => {
  const hertz = Float32Array.of(60, 0, 150, 148, 73, 72, 0, 140, 110, 90, 75, 0, 580);
  const track = { hertz, periodicity: hertz, decibels: hertz.map((value) => (value === 60 ? -50 : -20)) };
  expect([...repaired(track, 140).hertz]).toEqual([0, 0, 150, 148, 146, 144, 0, 140, 110, 90, 75, 0, 145]);
});

it("trusts a voice's own mean as far as it has units to show it", () => {
  const offsetAfter = (units) => voiceOffset(new Array(units).fill([5, 0]), [1, 2]);
  expect([...offsetAfter(0)]).toEqual([0, 0]);
  expect([...offsetAfter(10)]).toEqual([expect.closeTo(2), expect.closeTo(-1)]);
  expect(offsetAfter(10_000)[0]).toBeCloseTo(4);
});

it("takes a voice's usual scores, heard in its transcript, out of its own", async () => {
  const audio = { paths: [scratchFile('a.wav', encodeWav(say(SENTENCE).samples))], stems: [] };
  const listening = { segments: [{ text: toned(SENTENCE), tier: '', speaker: 'Awa', audio }], habits: 'plain' };
  const text = probeOf([
    ['high', 9],
    ['low', 0],
  ]).replace('"biases"', '"usualScores": [0, 0], "biases"');
  const estimates = await probeEar(text, 'a.probe', listening).estimate(
    ['Awa', 'Sira'].map((voice) => ({ ...phrase, voice })),
  );
  // Awa has eight vowels, and Sira none.
  expect(estimates.flat()).toEqual([{ high: expect.closeTo(9 - (9 * 8) / 18) }, { high: 9 }]);
});
