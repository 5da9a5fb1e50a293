import fc from 'fast-check';
import { expect, it } from 'vitest';
import { concatenate } from '../../server/src/acoustic/audio/samples.ts';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { pitchOfRecording } from '../../server/src/acoustic/pitch/recording-pitch.ts';
import { medianHz, semitonesBetween } from '../../server/src/acoustic/pitch/semitones.ts';
import { trackPitch } from '../../server/src/acoustic/pitch/track.ts';
import { UserError } from '../../server/src/runtime/errors.ts';
import { buzz, noise, scratchFile, silence } from '../support/sound.ts';

it('finds any steady pitch of the voice within ten cents', () => {
  fc.assert(
    fc.property(fc.integer({ min: 65, max: 580 }), (hertz) => {
      const found = medianHz(trackPitch(buzz(0.3, () => hertz)).hertz);
      expect(Math.abs(semitonesBetween(found, hertz))).toBeLessThan(0.1);
    }),
  );
});

it('follows a glide without lag', () => {
  const { hertz } = trackPitch(buzz(1, (seconds) => 100 + 200 * seconds));
  for (const frame of [10, 50, 90]) expect(Math.abs(hertz[frame] - (100 + 2 * frame))).toBeLessThan(1.5);
});

it('hears no pitch in silence, noise or nothing', () => {
  for (const samples of [silence(1), noise(1), silence(0)]) expect(medianHz(trackPitch(samples).hertz)).toBeUndefined();
});

it('tracks a long recording in parts without a seam', async () => {
  const samples = concatenate([silence(59), buzz(2, () => 150), silence(60)]);
  const parts = [];
  for await (const part of pitchOfRecording({ path: scratchFile('a.wav', encodeWav(samples)) })) parts.push(part);
  const hertz = concatenate(parts);
  expect(hertz).toHaveLength(12_100);
  expect(hertz.subarray(5905, 6095).every((value) => Math.abs(value - 150) < 1)).toBe(true);
  expect(medianHz(hertz.subarray(0, 5895))).toBeUndefined();
});

it('gives the user’s own error for a file that a worker cannot read', async () => {
  await expect(pitchOfRecording({ path: scratchFile('a.wav', '') }).next()).rejects.toBeInstanceOf(UserError);
});
