// Makes one speaker's prosody stand for many speakers', and Mboshi's for Manding's.
import type { FrameSpan } from '../../../server/src/acoustic/frames.ts';
import type { Prosody } from '../../../server/src/acoustic/register/prosody.ts';
import { seededRandom } from '../../../server/src/runtime/random.ts';

export interface TonedVowel extends FrameSpan {
  readonly isHigh: boolean;
  readonly word: number;
}

export interface Example extends Prosody {
  readonly vowels: readonly TonedVowel[];
  readonly baselineHz: number;
}

/** The baseline may be unknown. */
type Varied = Omit<Prosody, 'vowels'> & Pick<Example, 'vowels'>;

const MARGIN_FRAMES = 12;
const FINAL_FALL_FRAMES = 20;

const random = seededRandom();

export function uniform(low = 0, high = 1): number {
  return low + (high - low) * random();
}

export function vary(whole: Example): Varied {
  const vowels = uniform() < 0.3 ? joinTouching(whole.vowels) : whole.vowels;
  const example =
    uniform() < 0.55 ? retime({ ...whole, vowels }, uniform(0.75, 1.35)) : someWords({ ...whole, vowels });
  return reshape(uniform() < 0.15 ? withRandomMelody(example) : example);
}

/** One word or a few, as if said on their own: slower, with silence before them, and fading after a long last vowel. */
function someWords(whole: Example): Example {
  const first = whole.vowels[Math.floor(uniform(0, whole.vowels.length))]!.word;
  const count = uniform() < 0.6 ? 1 : uniform(1, 5);
  const chosen = whole.vowels.filter(({ word }) => word >= first && word < first + count);
  const { track, vowels, baselineHz } = retime({ ...whole, vowels: chosen }, uniform(0.85, count === 1 ? 2 : 1.35));

  const [onset, last] = [vowels[0]!.start - uniform(0, 8), vowels.at(-1)!];
  const end = last.end + Math.round(uniform(0, 12));
  const voiceEnd = end + uniform(-2, 4);
  const edged = (values: Float32Array, inSilence: (held: number) => number, fade = 0): Float32Array =>
    new Float32Array(end + MARGIN_FRAMES).map((_, at) => {
      const held = values[Math.min(at, last.end - 1)]! - fade * Math.max(0, at - last.end);
      return at < onset || at > voiceEnd ? inSilence(held) : held;
    });
  return {
    track: {
      hertz: edged(track.hertz, () => 0),
      periodicity: edged(track.periodicity, () => 0),
      decibels: edged(track.decibels, (held) => held - 25, uniform(0.3, 1.5)),
    },
    vowels: vowels.with(-1, { ...last, end }),
    baselineHz,
  };
}

/** Real timing and voicing under tones drawn by lot, so that the model trusts pitch more than Mboshi's usual melodies. */
function withRandomMelody({ track, vowels, baselineHz }: Example): Example {
  const toned = vowels.map((vowel) => ({ ...vowel, isHigh: uniform() < 0.5 }));
  const [interval, lead, speed] = [uniform(2, 4.5), uniform(0, 6), uniform(0.15, 0.5)];
  const targets = toned.map(({ isHigh }) => (isHigh ? 0.5 : -0.5) * interval + uniform(-0.8, 0.8));
  let [semitones, wobble] = [targets[0]! * uniform(0.3, 1), 0];
  const hertz = track.hertz.map((value, frame) => {
    const aim = Math.max(
      0,
      toned.findLastIndex(({ start }) => start - lead <= frame),
    );
    semitones += speed * (targets[aim]! - semitones);
    wobble = 0.85 * wobble + uniform(-0.25, 0.25);
    return value && baselineHz * 2 ** ((semitones + wobble) / 12);
  });
  return { track: { ...track, hertz }, vowels: toned, baselineHz };
}

/** Two touching vowels of a word become one long one, as in Manding, whose register is where it starts. */
function joinTouching(vowels: readonly TonedVowel[]): TonedVowel[] {
  const joined: TonedVowel[] = [];
  for (const vowel of vowels) {
    const last = joined.at(-1);
    if (last?.end === vowel.start && last.word === vowel.word) joined[joined.length - 1] = { ...last, end: vowel.end };
    else joined.push(vowel);
  }
  return joined;
}

/** Cuts the track down to the vowels, stretches time, and lets pitch lead or lag them a little. */
function retime({ track, vowels, baselineHz }: Example, stretch: number): Example {
  const origin = vowels[0]!.start - MARGIN_FRAMES / stretch;
  const frameOf = (frame: number): number => Math.round((frame - origin) * stretch);
  const length = frameOf(vowels.at(-1)!.end) + MARGIN_FRAMES;
  const read = (values: Float32Array, lag: number): Float32Array =>
    new Float32Array(length).map((_, at) => {
      return values[Math.max(0, Math.min(values.length - 1, Math.round(origin + at / stretch + lag)))]!;
    });
  const lag = uniform(-1, 2);
  return {
    track: {
      hertz: read(track.hertz, lag),
      periodicity: read(track.periodicity, 0),
      decibels: read(track.decibels, 0),
    },
    vowels: vowels.map((vowel) => ({ ...vowel, start: frameOf(vowel.start), end: frameOf(vowel.end) })),
    baselineHz,
  };
}

/** Changes the pitch range, and adds what Manding has more of than Mboshi: downdrift, and a fall before a pause. */
function reshape({ track, vowels, baselineHz: centreHz }: Example): Varied {
  const range = Math.exp(uniform(-0.55, 0.5));
  const sometimes = (share: number, most: number): number => (uniform() < share ? uniform(0, most) : 0);
  const [downstep, finalFall, slope] = [sometimes(0.3, 1.2), sometimes(0.3, 4), uniform(-0.012, 0.005)];
  const steps = vowels.filter(({ isHigh }, index) => !isHigh && vowels[index - 1]?.isHigh).map(({ start }) => start);
  const ramp = (frames: number, over: number): number => Math.max(0, Math.min(1, frames / over));

  const hertz = track.hertz.map((value, frame) => {
    const stepsTaken = steps.reduce((sum, start) => sum + ramp(frame - start + 5, 10), 0);
    const semitones =
      slope * (frame - track.hertz.length / 2) -
      downstep * (stepsTaken - steps.length / 2) -
      finalFall * ramp(frame - vowels.at(-1)!.end + FINAL_FALL_FRAMES / 2, FINAL_FALL_FRAMES);
    return centreHz * (value / centreHz) ** range * 2 ** (semitones / 12);
  });
  // Voices and rooms differ in how steady and how even they sound.
  const [roughness, dynamics] = [Math.exp(uniform(-1, 0.5)), uniform(0.7, 1.5)];
  const periodicity = track.periodicity.map((value) => value ** roughness);
  const decibels = track.decibels.map((value) => value * dynamics);
  const baselineHz = uniform() < 0.25 ? undefined : centreHz * 2 ** ((uniform(-1.5, 1.5) + uniform(-1, 1)) / 12);
  return { track: { hertz, periodicity, decibels }, vowels, baselineHz };
}
