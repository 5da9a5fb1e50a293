import { describe, expect, it } from 'vitest';
import { concatenate } from '../../server/src/acoustic/audio/samples.ts';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { listen } from '../../server/src/acoustic/listen.ts';
import { earNamed } from '../../server/src/acoustic/register/estimator.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { hex } from '../support/nko.ts';
import { buzz, noise, scratchFile, silence } from '../support/sound.ts';
import { say, SENTENCE, toned } from '../support/speech.ts';

const OTHER = 'tasi tAtO sasAsO ti';
const bare = (latin) => stripTones(toned(latin));
const melodyOf = (latin) => latin.replace(/[^aio]/gi, '').replace(/./g, (vowel) => (/[AIO]/.test(vowel) ? 'H' : 'L'));
const heardMelody = (words) =>
  words.flatMap(({ syllables }) => syllables.map(({ evidence }) => (evidence.high > 0 ? 'H' : 'L'))).join('');
const middlesOf = (words) =>
  words.flatMap(({ syllables }) =>
    syllables.map(({ vowelTime }) => (vowelTime.startSeconds + vowelTime.endSeconds) / 2),
  );
const reasonsOf = (words) => [...new Set(words.map(({ abstention }) => abstention?.reason))];

/** Each line is a text, or a segment's own fields. */
async function hear(samples, lines, options = {}) {
  const path = samples
    ? scratchFile('a.wav', samples instanceof Float32Array ? encodeWav(samples) : samples)
    : '/no/such.wav';
  const audio = { paths: [path], stems: [] };
  const segments = lines.map((line) => ({ tier: '', audio, ...(typeof line === 'string' ? { text: line } : line) }));
  const words = [];
  const listening = { segments, wanted: new Set(segments), habits: 'manding', ear: earNamed('builtin'), ...options };
  await listen(listening, (heard) => words.push(...heard));
  return words.sort((a, b) => segments.indexOf(a.segment) - segments.indexOf(b.segment));
}

function expectTimes(words, vowelSeconds) {
  const middles = middlesOf(words);
  expect(middles).toHaveLength(vowelSeconds.length);
  expect(vowelSeconds.filter((seconds, index) => Math.abs(middles[index] - seconds) > 0.065)).toEqual([]);
}

describe('a sentence', () => {
  it.each(['builtin', 'rule'])('has its vowels found and its tones read by %s', async (name) => {
    const { samples, vowelSeconds } = say(SENTENCE);
    const words = await hear(samples, [bare(SENTENCE)], { ear: earNamed(name) });
    expect(reasonsOf(words)).toEqual([undefined]);
    expectTimes(words, vowelSeconds);
    if (name === 'builtin') expect(heardMelody(words)).toBe(melodyOf(SENTENCE));
    else expect(words[0].syllables[0].evidence.high).toBeGreaterThan(words[0].syllables[1].evidence.high);
  });

  it('is read alike in a high voice', async () => {
    const { samples } = say(SENTENCE, { lowHz: 200, highHz: 245 });
    expect(heardMelody(await hear(samples, [bare(SENTENCE)]))).toBe(melodyOf(SENTENCE));
  });

  it('has a time for the vowel that gbarali hides', async () => {
    const { samples, vowelSeconds } = say('tI sama');
    const words = await hear(samples, [hex('07D5 07CC 0020 07DB 07E1 07CA')]);
    expectTimes(words, vowelSeconds);
    expect(words[1].syllables.map(({ isHidden }) => isHidden)).toEqual([true, false]);
  });

  it('leaves room for a number, which is spoken but has no letters', async () => {
    const { samples, vowelSeconds } = say('sAti totOto sItA');
    const words = await hear(samples, [`${bare('sati')} ${hex('07C1 07C2')} ${bare('sita')}`]);
    expectTimes(words, [...vowelSeconds.slice(0, 2), ...vowelSeconds.slice(-2)]);
  });

  it('is sought within its own times, and its words within theirs', async () => {
    const { samples, vowelSeconds } = say('sAti\nsatI\nsAti');
    const time = { startSeconds: vowelSeconds[2] - 0.2, endSeconds: vowelSeconds[3] + 0.1 };
    const text = bare('sati');
    for (const segment of [
      { text, time },
      { text, timedSpans: () => [{ start: 0, end: text.length, ...time }] },
    ]) {
      expectTimes(await hear(samples, [segment]), vowelSeconds.slice(2, 4));
    }
  });
});

describe('a long recording without times', () => {
  const lines = Array.from({ length: 40 }, (_, index) => [SENTENCE, OTHER, 'tisA sOto sI'][index % 3]);
  const { samples, vowelSeconds } = say(lines.join('\n'));

  it('is aligned line by line, past an opening that is not in the text', async () => {
    const words = await hear(concatenate([buzz(3, () => 300), silence(42), samples]), lines.map(bare));
    expectTimes(
      words,
      vowelSeconds.map((seconds) => 45 + seconds),
    );
  });

  it('is aligned as one line', async () => {
    expectTimes(await hear(samples, [bare(lines.join(' '))]), vowelSeconds);
  });

  it('passes over a line that is not spoken, and those after the sound ends', async () => {
    const unspoken = bare('ototo ototo ototo ototo ototo');
    const words = await hear(samples, [
      ...lines.slice(0, 5).map(bare),
      unspoken,
      ...lines.slice(5).map(bare),
      unspoken,
    ]);
    expectTimes(
      words.filter(({ abstention }) => !abstention),
      vowelSeconds,
    );
    expect(words.filter(({ abstention }) => abstention)).toHaveLength(10);
  });

  it('stops when it is cancelled', async () => {
    await expect(hear(samples, lines.map(bare), { signal: AbortSignal.abort() })).rejects.toThrow('aborted');
  });
});

it.each([
  ['silent', silence(2)],
  ['noisy', noise(2)],
  ['mismatch', say('mOmo mOmo mOmo mOmo').samples],
  ['flat', say(SENTENCE, { lowHz: 120, highHz: 120 }).samples],
  ['unavailable', undefined],
  ['unavailable', encodeWav(silence(1)).subarray(0, 20)],
])('abstains as %s', async (reason, samples) => {
  const words = await hear(samples, [bare(SENTENCE)]);
  expect(words).toHaveLength(4);
  expect(reasonsOf(words)).toEqual([reason]);
});
