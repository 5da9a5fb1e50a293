import { expect, it } from 'vitest';
import { concatenate, SAMPLE_RATE } from '../../../server/src/acoustic/audio/samples.ts';
import { encodeWav } from '../../../server/src/acoustic/audio/wav.ts';
import { mannerOf } from '../../../server/src/research/codec/codebook.ts';
import { descriptorsOf, descriptorsOfRecording } from '../../../server/src/research/codec/descriptors.ts';
import { encode, phrasesOf } from '../../../server/src/research/codec/encoder.ts';
import { eventsOf } from '../../../server/src/research/codec/events.ts';
import { VOWEL_SOUNDS } from '../../../server/src/script/inventory.ts';
import { folderWith } from '../../support/folder.ts';
import { buzz, noise, silence } from '../../support/sound.ts';

// None of these sounds comes from the decoder.
const encoded = (sounds, options = {}) => encode(eventsOf(descriptorsOf(concatenate(sounds))), options);
const apart = (...sounds) => [silence(0.1), ...sounds.flatMap((sound) => [sound, silence(0.1)])];
const syllables = (sounds, options?) => encoded(sounds, options).coded.map(({ syllable }) => syllable);
const tones = (sounds, options?) => syllables(sounds, options).map(({ tone, length }) => `${length} ${tone}`);
const steady = (seconds, hertz) => buzz(seconds, () => hertz);
const glide = (seconds, from, to) => buzz(seconds, (time) => from * (to / from) ** (time / seconds));
const shaped = (samples, gainAt) => samples.map((sample, i) => sample * gainAt(i / SAMPLE_RATE));
const sine = (seconds, hertz) =>
  silence(seconds).map((_, i) => 0.3 * Math.sin((2 * Math.PI * hertz * i) / SAMPLE_RATE));

it('finds three registers from the range, however rare one is', () => {
  const pitches = [240, 240, 240, 240, 200, 240, 165];
  const { baselineHz, coded } = encoded(apart(...pitches.map((hertz) => steady(0.15, hertz))));
  expect(baselineHz).toBeCloseTo(199, -1);
  expect(coded.map(({ syllable }) => syllable.tone).join()).toBe('high,high,high,high,mid,high,low');
});

it.each([
  ['a long high', steady(0.4, 240), 'long high'],
  ['a short rise', glide(0.15, 170, 240), 'short rising'],
  ['a long fall', glide(0.4, 240, 170), 'long falling'],
  ['a slope inside the deadband as its register', glide(0.4, 165, 180), 'long low'],
  ['a long mid as short', steady(0.4, 200), 'short mid'],
  ['a short fall as its register', glide(0.15, 300, 220), 'short high'],
])('writes %s', (_, sound, tone) => {
  expect(tones(apart(sound), { baselineHz: 200 })).toEqual([tone]);
});

it('orders the vowels by brightness', () => {
  const sounds = [300, 670, 890, 1190, 1580, 2110, 6000].map((hertz) => sine(0.15, hertz));
  expect(
    syllables(apart(...sounds))
      .map(({ vowel }) => VOWEL_SOUNDS[vowel])
      .join(''),
  ).toBe('ɔouaɛei');
});

it.each([
  ['plosive', [steady(0.2, 150)]],
  ['fricative', [noise(0.1), steady(0.2, 150)]],
  ['nasal', [shaped(sine(0.08, 150), () => 0.2), steady(0.2, 150)]],
  ['approximant', [shaped(steady(0.3, 150), (time) => Math.min(1, time / 0.12))]],
])('hears a %s', (manner, parts) => {
  expect(syllables(apart(concatenate(parts))).map(({ onset }) => mannerOf(onset))).toEqual([manner]);
});

it('gives a coda to a held sound and none to a plucked one', () => {
  const plucked = shaped(steady(0.3, 150), (time) => Math.exp(-12 * time));
  expect(syllables(apart(steady(0.3, 150), plucked)).map(({ nasalCoda }) => nasalCoda)).toEqual([true, false]);
});

it('parts notes that are played legato', () => {
  const legato = buzz(1.2, (time) => [160, 240, 160][Math.floor(time / 0.4)]);
  expect(tones([legato])).toEqual(['long low', 'long high', 'long low']);
});

it('starts a phrase after a pause', () => {
  const note = steady(0.15, 150);
  const { coded } = encoded([...apart(note, note), silence(0.5), note]);
  expect(phrasesOf(coded).map((phrase) => phrase.length)).toEqual([2, 1]);
});

it.each([
  ['no samples', silence(0)],
  ['silence', silence(1)],
  ['dither', noise(1, 1 / 32768)],
])('writes nothing for %s', (_, sound) => {
  expect(encoded([sound])).toEqual({ baselineHz: undefined, coded: [] });
});

it('writes noise as one bright, unmarked, inharmonic syllable', () => {
  expect(syllables([noise(2)], { timbre: true })).toMatchObject([
    { vowel: 'ߌ', tone: 'mid', timbre: { harmonicity: 0 } },
  ]);
});

it.each([
  ['clipping', (sample) => Math.max(-1, Math.min(1, 20 * sample))],
  ['a low level', (sample) => sample / 100],
  ['background noise', (sample, hiss) => sample + hiss],
])('keeps the tones through %s', (_, damage) => {
  const clean = concatenate(apart(steady(0.15, 240), steady(0.4, 165), glide(0.4, 165, 240)));
  const hiss = noise(2, 0.02);
  expect(tones([clean.map((sample, i) => damage(sample, hiss[i]))])).toEqual(['short high', 'long low', 'long rising']);
});

it('shows no seam between the parts of a long recording', async () => {
  const folder = folderWith({ 'a.wav': encodeWav(concatenate([silence(59.8), glide(0.4, 165, 240), silence(0.3)])) });
  const [event, ...others] = eventsOf(await descriptorsOfRecording({ path: folder.path('a.wav') }));
  expect(others).toEqual([]);
  expect(event.startSeconds).toBeCloseTo(59.8, 1);
  expect(event.contour.riseSemitones).toBeCloseTo(6.5, 0);
});
