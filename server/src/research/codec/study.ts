import { semitonesBetween, transpose } from '../../acoustic/pitch/semitones.ts';
import { UserError } from '../../runtime/errors.ts';
import { seededRandom } from '../../runtime/random.ts';
import { QUALITIES } from '../../script/timbre.ts';
import { codebook, type CodeSyllable } from './codebook.ts';
import { decode } from './decoder.ts';
import { encode, lengthOf } from './encoder.ts';
import type { SoundEvent } from './events.ts';
import { rateDistortionOf, type PitchEvent, type RateDistortion } from './rate-distortion.ts';
import { echoesOf, lossOf, scoreRoundTrip, type Echo, type Loss, type RoundTrip } from './round-trip.ts';
import { BASELINE_HZ, OCTAVE_ERROR_SEMITONES } from './scales.ts';

export interface Findings {
  readonly name: string;
  readonly roundTrip: RoundTrip;
  /** Only for synthetic material, where the marks are drawn at random too. */
  readonly roundTripWithTimbre?: RoundTrip;
  /** Only for speech. */
  readonly loss?: Loss;
  readonly rateDistortion: RateDistortion;
}

const SEQUENCES = { count: 10, syllables: 50 };
/** The paper says only that its contours have large excursions, so these figures are ours. */
const CONTOURS = { count: 1200, frames: 20, registerSemitones: 6, leastRise: 3, mostRise: 7, jitterSemitones: 0.25 };
/** A shorter event has no contour to speak of. */
const LEAST_VOICED_FRAMES = 6;
const LEAST_EVENTS = 10;

export function studySynthetic(random = seededRandom()): Findings {
  const syllables = codebook();
  const below = (count: number): number => Math.floor(random() * count);
  const plain = (): CodeSyllable => syllables[below(syllables.length)]!;
  const coloured = (): CodeSyllable => ({
    ...plain(),
    timbre: Object.fromEntries(QUALITIES.map((quality) => [quality, below(3)])),
  });
  const roundTripOf = (draw: () => CodeSyllable): RoundTrip => {
    const sequences = Array.from({ length: SEQUENCES.count }, () => {
      const baselineHz = BASELINE_HZ.least * (BASELINE_HZ.most / BASELINE_HZ.least) ** random();
      return echoesOf(decode([Array.from({ length: SEQUENCES.syllables }, draw)], baselineHz));
    });
    return scoreRoundTrip(sequences.flat());
  };
  return {
    name: 'synthetic',
    roundTrip: roundTripOf(plain),
    roundTripWithTimbre: roundTripOf(coloured),
    rateDistortion: rateDistortionOf(Array.from({ length: CONTOURS.count }, () => randomContour(random))),
  };
}

/** For speech, the round trip starts from its code: that is played at the speaker's baseline and encoded again. */
export function studySpeech(name: string, speakers: readonly (readonly SoundEvent[])[]): Findings {
  const echoes: Echo[][] = [];
  const twins: [SoundEvent, SoundEvent][] = [];
  const pitchEvents: PitchEvent[] = [];
  for (const events of speakers) {
    const { baselineHz, coded } = encode(events);
    if (baselineHz === undefined) continue;
    const playedHz = Math.min(Math.max(baselineHz, BASELINE_HZ.least), BASELINE_HZ.most);
    echoes.push(echoesOf(decode([coded.map(({ syllable }) => syllable)], playedHz)));
    for (const [index, event] of events.entries()) {
      const [, heard] = echoes.at(-1)![index]!;
      if (heard) twins.push([event, heard.event]);
      const hertz = trustedPitchOf(event);
      if (hertz.length >= LEAST_VOICED_FRAMES) pitchEvents.push({ hertz, baselineHz, length: lengthOf(event) });
    }
  }
  if (pitchEvents.length < LEAST_EVENTS)
    throw new UserError(`${name}: fewer than ${LEAST_EVENTS} sounds with a pitch, which is too few to study.`);
  return {
    name,
    roundTrip: scoreRoundTrip(echoes.flat()),
    loss: lossOf(twins),
    rateDistortion: rateDistortionOf(pitchEvents),
  };
}

/** No code is to blame for the tracker's errors. */
function trustedPitchOf({ hertz, contour }: SoundEvent): Float32Array {
  return hertz.filter((pitch) => contour && Math.abs(semitonesBetween(pitch, contour.hertz)) < OCTAVE_ERROR_SEMITONES);
}

/** Level, rising or falling with equal chances, in any register. */
function randomContour(random: () => number): PitchEvent {
  const between = (least: number, most: number): number => least + (most - least) * random();
  const { frames, registerSemitones, leastRise, mostRise, jitterSemitones } = CONTOURS;
  const level = between(-registerSemitones, registerSemitones);
  const rise = Math.floor(between(-1, 2)) * between(leastRise, mostRise);
  const hertz = Float32Array.from({ length: frames }, (_, frame) =>
    transpose(BASELINE_HZ.usual, level + rise * ((frame + 0.5) / frames - 0.5) + between(-1, 1) * jitterSemitones),
  );
  return { hertz, baselineHz: BASELINE_HZ.usual, length: 'long' };
}
