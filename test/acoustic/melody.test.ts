import fc from 'fast-check';
import { expect, it } from 'vitest';
import { melodyOf } from '../../server/src/acoustic/melody.ts';
import { semitonesBetween } from '../../server/src/acoustic/pitch/semitones.ts';
import { trackPitch } from '../../server/src/acoustic/pitch/track.ts';
import { jumbledText } from '../support/grammar.ts';

const WAV_HEADER_BYTES = 44;

function samplesOf(spelling, speakerHz?) {
  const data = new Uint8Array(melodyOf(spelling, speakerHz).subarray(WAV_HEADER_BYTES));
  return Float32Array.from(new Int16Array(data.buffer), (sample) => sample / 32767);
}

/** The pitch of each loud stretch, in semitones against the speaker. */
function vowelsHeard(spelling, speakerHz = 150) {
  const { hertz, decibels } = trackPitch(samplesOf(spelling, speakerHz));
  const loudest = Math.max(...decibels);
  const vowels = [[]];
  hertz.forEach((pitch, frame) => {
    if (pitch > 0 && decibels[frame] > loudest - 7) vowels.at(-1).push(semitonesBetween(pitch, speakerHz));
    else vowels.push([]);
  });
  return vowels.filter((vowel) => vowel.length > 5);
}

/** Such as `L HL:`, where a colon is length. */
const heard = (spelling, speakerHz?) =>
  vowelsHeard(spelling, speakerHz)
    .map((vowel) => {
      const levels = vowel.map((semitones) => (semitones > -0.5 ? 'H' : 'L')).join('');
      return levels.replace(/(.)\1+/g, '$1') + (vowel.length > 30 ? ':' : '');
    })
    .join(' ');

it.each([
  ['a final short high is level', 'ߓߊ߫', 'H'],
  ['a final unmarked vowel is high, then falls', 'ߓߊ', 'HL'],
  ['the pronouns do not fall', 'ߌ', 'H'],
  ['low', 'ߓߊ߬', 'L'],
  ['a rise ends in the floating low', 'ߛߊ߲߭', 'LHL'],
  ['long falling', 'ߕߐ߮', 'HL:'],
  ['long high, then an inner unmarked vowel as high', 'ߓߊ߯ߙߊߓߊ߫', 'H: H H'],
  ['long low', 'ߡߐ߰', 'L:'],
  ['long rising', 'ߡߐ߱', 'LHL:'],
  ['a vowel that gbarali hides, low', 'ߛߓߊ߬', 'L L'],
  ['a vowel that gbarali hides, high', 'ߓߟߏ', 'H HL'],
  ['an elided high', 'ߞߴߊ߬', 'HL'],
  ['no fall before another word', 'ߓߊ ߓߊ߫', 'H H'],
])('%s', (_, spelling, melody) => {
  expect(heard(spelling)).toBe(melody);
});

it.each([90, 260])('sings around a speaker at %d Hz', (speakerHz) => {
  expect(heard('ߓߐ߬ߟߐ', speakerHz)).toBe('L HL');
});

it('lowers a high after a floating low', () => {
  const secondHigh = (phrase) => vowelsHeard(phrase)[1][10];
  expect(secondHigh('ߓߊ߫ ߓߊ߫') - secondHigh('ߓߊ ߓߊ߫')).toBeCloseTo(1, 0);
});

it('plays any text at any pitch without clipping', () => {
  fc.assert(
    fc.property(jumbledText, fc.integer({ min: 0, max: 2000 }), (text, speakerHz) =>
      samplesOf(text.slice(0, 12), speakerHz).every((sample) => Math.abs(sample) < 1),
    ),
  );
});
