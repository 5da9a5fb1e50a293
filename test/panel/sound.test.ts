import { expect, test, vi } from 'vitest';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { melodyOf } from '../../server/src/acoustic/melody.ts';
import { guess, openDesk } from '../support/desk.ts';
import { noise } from '../support/sound.ts';
import { say, SENTENCE, toned } from '../support/speech.ts';

const WAIT = { timeout: 30_000, interval: 5 };
const WORDS = toned(SENTENCE).split(' ');
const LINE = WORDS.map((word, index) => (index % 2 === 1 ? guess(word) : word)).join(' ');
const speech = say(SENTENCE);

const lastOf = (sounds, kind) => vi.waitUntil(() => sounds.findLast((sound) => kind in sound)?.[kind], WAIT);

test('Space plays the stretch that holds the word, from a clip that is sent once', async () => {
  const { desk, press, sounds } = await openDesk([LINE], { files: { 'a.wav': encodeWav(speech.samples) } });
  await press('nextQueued', 'previousQueued', 'playWord');
  const { startSeconds, endSeconds } = await lastOf(sounds, 'span');
  const { excerpt, spellings } = desk.sound.shown.value;
  const isPlayed = (seconds) =>
    seconds - excerpt.time.startSeconds > startSeconds && seconds - excerpt.time.startSeconds < endSeconds;
  expect(speech.vowelSeconds.map(isPlayed)).toEqual([false, false, true, true, false, false, false, false]);
  expect(excerpt.syllables.map(({ index }) => index)).toEqual([0, 0, 1, 1, 2, 2, 3, 3]);
  expect(excerpt.baselineHz).toBeGreaterThan(110);
  expect(excerpt.baselineHz).toBeLessThan(150);
  expect(spellings.reduce((sum, { probability }) => sum + probability, 0)).toBeCloseTo(1);
  expect(sounds.filter((sound) => 'clip' in sound)).toHaveLength(1);
});

test('each word plays on arrival, if that is asked for', async () => {
  const files = { 'a.wav': encodeWav(speech.samples) };
  const { press, sounds } = await openDesk([LINE], { files, preferences: { playsEach: true } });
  await press('accept');
  expect((await lastOf(sounds, 'span')).startSeconds).toBeGreaterThan(1);
});

test('a timed segment plays even where the sound gives no evidence', async () => {
  const wrap = ([line]) => `WEBVTT\n\n00:00.500 --> 00:02.000\n${line}\n`;
  const { desk, press, sounds } = await openDesk([LINE], {
    name: 'a.vtt',
    wrap,
    files: { 'a.wav': encodeWav(noise(3)) },
  });
  await press('playSegment');
  expect((await lastOf(sounds, 'span')).endSeconds).toBeGreaterThan(1);
  expect(desk.sound.shown.value).toMatchObject({ spellings: [], abstention: expect.any(String) });
});

test("H plays each spelling in turn, at the speaker's pitch", async () => {
  const { desk, press, sounds, options } = await openDesk([LINE], { files: { 'a.wav': encodeWav(speech.samples) } });
  await desk.sound.update();
  for (const spelling of (await options()).slice(0, 2)) {
    sounds.length = 0;
    await press('hearNext');
    const expected = melodyOf(spelling, desk.sound.shown.value.excerpt.baselineHz);
    expect((await lastOf(sounds, 'melody')).equals(expected)).toBe(true);
  }
});

test('the code action plays the written spelling without a recording, and lights no bulb', async () => {
  const { desk, tab, sounds } = await openDesk([LINE]);
  const [action] = (await tab.actions()).filter(({ title }) => title.startsWith('Hear'));
  await desk.hearAt(action.command.arguments[1]);
  expect((await lastOf(sounds, 'melody')).equals(melodyOf(WORDS[0]))).toBe(true);
  expect(desk.review.word.value.text).toBe(WORDS[0]);
  expect((await tab.titles({ triggerKind: 2 })).join()).not.toContain('Hear');
});

test('a segment of over a minute is shown in a window around the current word', async () => {
  const sentences = Array(40).fill(SENTENCE);
  const { samples, vowelSeconds } = say(sentences.join('\n'));
  const { desk } = await openDesk([toned(sentences.join(' '))], { files: { 'a.wav': encodeWav(samples) } });
  await desk.goTo({ row: 0, index: 159 });
  await desk.sound.update();
  const { time, pitchHz, syllables } = desk.sound.shown.value.excerpt;
  expect(time.startSeconds).toBeGreaterThan(29);
  expect(pitchHz.length / 100).toBeCloseTo(time.endSeconds - time.startSeconds, 1);
  expect(syllables.at(-1).index).toBe(159);
  expect(syllables.at(-1).time.endSeconds).toBeGreaterThan(vowelSeconds.at(-1));
});
