// The paper's study: how near each way of writing pitch comes to the real contour, for the same number of entries.
import { sum } from '../../runtime/collections.ts';
import { semitonesBetween } from '../../acoustic/pitch/semitones.ts';
import { contourOf, type Contour } from '../../acoustic/register-rule.ts';
import { median, quantile } from '../../runtime/statistics.ts';
import { stepOf, TONE_SEMITONES } from './scales.ts';
import { writableTone } from './encoder.ts';
import type { Length } from './codebook.ts';

/** The voiced frames of one event. */
export interface PitchEvent {
  readonly hertz: Float32Array;
  readonly baselineHz: number;
  readonly length: Length;
}

export interface CodePoint {
  readonly code: 'level-only lexical' | 'lexical with contour' | 'featural' | "N'Ko marks";
  /** How many pitch shapes the code can tell apart. */
  readonly entries: number;
  /** For each event, counting a word or a mark as one, as the paper does. */
  readonly tokens: number;
  /** The mean over events of the root mean square error. */
  readonly cents: number;
}

export interface RateDistortion {
  readonly events: number;
  /** The median rise or fall within an event. */
  readonly excursionCents: number;
  /** The level-only code's error over the featural code's, at the largest budget. */
  readonly advantage: number;
  readonly points: readonly CodePoint[];
}

export const BUDGETS = [3, 6, 12, 24, 48];
/** Falling, level and rising. */
const SHAPES = 3;
const LLOYD_ROUNDS = 20;

/** A straight line of pitch, in semitones against the baseline. */
interface Line {
  readonly level: number;
  readonly rise: number;
}

type Fitted = PitchEvent & Line & { readonly contour: Contour };

export function rateDistortionOf(pitchEvents: readonly PitchEvent[]): RateDistortion {
  const events = pitchEvents.map((event): Fitted => {
    const contour = contourOf(event.hertz)!;
    return { ...event, contour, level: semitonesBetween(contour.hertz, event.baselineHz), rise: contour.riseSemitones };
  });
  const points = BUDGETS.flatMap((entries): CodePoint[] => {
    // A mark that joins a register to a shape says just what two words would, so these two differ in tokens alone.
    const withShape = heldOutCents(events, entries / SHAPES, SHAPES);
    return [
      { code: 'level-only lexical', entries, tokens: 1, cents: heldOutCents(events, entries, 0) },
      { code: 'lexical with contour', entries, tokens: 2, cents: withShape },
      { code: 'featural', entries, tokens: 1, cents: withShape },
    ];
  });
  const finest = (code: CodePoint['code']): number => points.findLast((point) => point.code === code)!.cents;
  const asWritten = meanOf(events.map((event) => errorCents(event, writtenLine(event))));
  return {
    events: events.length,
    excursionCents: 100 * median(events.map(({ rise }) => Math.abs(rise)))!,
    advantage: finest('level-only lexical') / finest('featural'),
    points: [
      ...points,
      { code: "N'Ko marks", entries: Object.keys(TONE_SEMITONES).length, tokens: 1, cents: asWritten },
    ],
  };
}

/** Fits the code to each half of the events, and measures it on the other. */
function heldOutCents(events: readonly Fitted[], levels: number, shapes: number): number {
  const half = (parity: number): Fitted[] => events.filter((_, index) => index % 2 === parity);
  const errors = [0, 1].flatMap((parity) => {
    const training = half(1 - parity);
    const levelOf = quantiser(
      training.map(({ level }) => level),
      levels,
    );
    const riseOf =
      shapes > 0
        ? quantiser(
            training.map(({ rise }) => rise),
            shapes,
          )
        : () => 0;
    return half(parity).map((event) => errorCents(event, { level: levelOf(event.level), rise: riseOf(event.rise) }));
  });
  return meanOf(errors);
}

/** Lloyd's algorithm with medians, which a few octave errors cannot pull away. */
function quantiser(values: readonly number[], steps: number): (value: number) => number {
  const scaleOf = (centres: number[]): { centres: number[]; edges: number[] } => ({
    centres,
    edges: centres.slice(1).map((centre, i) => (centre + centres[i]!) / 2),
  });
  let scale = scaleOf(Array.from({ length: steps }, (_, step) => quantile(values, (step + 0.5) / steps)!));
  for (let round = 0; round < LLOYD_ROUNDS; round++) {
    const members = scale.centres.map((): number[] => []);
    for (const value of values) members[stepOf(scale, value)]!.push(value);
    scale = scaleOf(scale.centres.map((centre, step) => median(members[step]!) ?? centre));
  }
  return (value) => scale.centres[stepOf(scale, value)]!;
}

/** What `encode` writes and `synth` plays, with nothing fitted. */
function writtenLine({ contour, baselineHz, length }: Fitted): Line {
  const [from, to] = TONE_SEMITONES[writableTone(contour, baselineHz, length).tone];
  return { level: (from + to) / 2, rise: to - from };
}

function errorCents({ hertz, baselineHz }: PitchEvent, { level, rise }: Line): number {
  const squares = Array.from(hertz, (pitch, frame) => {
    const decoded = level + rise * ((frame + 0.5) / hertz.length - 0.5);
    return (semitonesBetween(pitch, baselineHz) - decoded) ** 2;
  });
  return 100 * Math.sqrt(meanOf(squares));
}

function meanOf(values: readonly number[]): number {
  return sum(values) / values.length;
}
