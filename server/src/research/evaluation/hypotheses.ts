// The preregistered evaluation of Featural Acoustic Coding, whose measure is the tone-diacritic error rate (TDER).
import { percent } from '../../runtime/statistics.ts';
import { scoreTones } from '../../script/scoring.ts';
import { applyEdits } from '../../script/span.ts';
import { resolvedSpelling, type SpokenTrial, type WordTrial } from '../../service/audio/toned-speech.ts';
import { bootstrap, type Estimate } from './bootstrap.ts';
import { characterEdits } from './evaluation.ts';

/** Error rates are in percent, and differences in points. */
export interface FusionEvaluation {
  readonly segments: number;
  readonly units: number;
  readonly abstainedWords: number;
  readonly weight: number;
  readonly text: Errors;
  readonly fused: Errors;
  /** Fusion beats text: the fall in TDER is above zero. */
  readonly h1: Hypothesis & { readonly gain: Estimate };
  /** Removing contour changes little: the rise in TDER stays within half a point. */
  readonly h2: Hypothesis & { readonly change: Estimate; readonly contourUnits: number };
  /** The gain lies where the text is least sure: it is greater in `uncertain` and `novelty` words than in the rest. */
  readonly h3: Hypothesis & {
    readonly unsureGain: Estimate;
    readonly otherGain: Estimate;
    readonly difference: Estimate;
  };
}

export type Errors = Readonly<Record<'tder' | 'registerError' | 'tonedCer', Estimate>>;

export interface Hypothesis {
  readonly outcome: 'supported' | 'not supported' | 'untestable';
}

/** The paper says "barely changes" and gives no figure. */
const LITTLE_POINTS = 0.5;

/** Segments are what is resampled, since the errors within one go together. */
export function evaluateFusion(trials: readonly SpokenTrial[], weight: number): FusionEvaluation {
  const rows = trials.map((trial) => countsOf(trial, weight));
  const estimate = bootstrap(rows);
  const total = (count: keyof Counts): number => rows.reduce((sum, row) => sum + row[count], 0);
  const errorsOf = (system: 'text' | 'fused'): Errors => ({
    tder: estimate((sums) => percent(sums[system], sums.units)),
    registerError: estimate((sums) => percent(sums[`${system}Registers`], sums.units)),
    tonedCer: estimate((sums) => percent(sums[`${system}Edits`], sums.characters)),
  });
  const unsureGain = (sums: Counts): number => percent(sums.unsureGain, sums.unsureUnits);
  const otherGain = (sums: Counts): number =>
    percent(sums.text - sums.fused - sums.unsureGain, sums.units - sums.unsureUnits);

  const gain = estimate((sums) => percent(sums.text - sums.fused, sums.units));
  const change = estimate((sums) => percent(sums.withoutContour - sums.fused, sums.units));
  const difference = estimate((sums) => unsureGain(sums) - otherGain(sums));
  const contourUnits = total('contourUnits');
  return {
    segments: trials.length,
    units: total('units'),
    abstainedWords: trials.flatMap(({ words }) => words).filter(({ sound }) => sound.abstention).length,
    weight,
    text: errorsOf('text'),
    fused: errorsOf('fused'),
    h1: { outcome: outcomeOf(true, gain.low > 0), gain },
    h2: {
      outcome: outcomeOf(contourUnits > 0, Math.max(-change.low, change.high) < LITTLE_POINTS),
      change,
      contourUnits,
    },
    h3: {
      outcome: outcomeOf(!Number.isNaN(difference.value), difference.low > 0),
      unsureGain: estimate(unsureGain),
      otherGain: estimate(otherGain),
      difference,
    },
  };
}

function outcomeOf(isTestable: boolean, holds: boolean): Hypothesis['outcome'] {
  if (!isTestable) return 'untestable';
  return holds ? 'supported' : 'not supported';
}

type System = 'text' | 'fused';
/** Under a system's name alone, the units that it puts in the wrong class. */
type Counts = Record<
  | System
  | `${System}Registers`
  | `${System}Edits`
  | 'withoutContour'
  | 'unsureGain'
  | 'units'
  | 'unsureUnits'
  | 'contourUnits'
  | 'characters',
  number
>;

function countsOf({ text, words }: SpokenTrial, weight: number): Counts {
  const unsure = words.filter(({ judgement }) => ['uncertain', 'novelty'].includes(judgement.verdict.state));
  const [byText, fused] = [wrongIn(words, 0), wrongIn(words, weight)];
  const [unsureByText, unsureFused] = [wrongIn(unsure, 0), wrongIn(unsure, weight)];
  const editsAt = (weight: number): ReturnType<typeof characterEdits> => {
    const edits = words.map((word) => ({ ...word.reference, text: resolvedSpelling(word, weight) }));
    return characterEdits({ reference: text, predicted: applyEdits(text, edits) });
  };
  const { edits: textEdits, characters } = editsAt(0);
  return {
    units: fused.units,
    contourUnits: fused.contourUnits,
    text: byText.classes,
    fused: fused.classes,
    withoutContour: wrongIn(words.map(withoutContour), weight).classes,
    textRegisters: byText.registers,
    fusedRegisters: fused.registers,
    unsureUnits: unsureFused.units,
    unsureGain: unsureByText.classes - unsureFused.classes,
    characters,
    textEdits,
    fusedEdits: editsAt(weight).edits,
  };
}

function wrongIn(
  words: readonly WordTrial[],
  weight: number,
): Record<'units' | 'contourUnits' | 'classes' | 'registers', number> {
  const { units, tder, registerError, confusion } = scoreTones(
    words.map((word) => ({ reference: word.reference.text, predicted: resolvedSpelling(word, weight) })),
  );
  const contourUnits = [confusion.rising, confusion.falling]
    .flatMap((row) => Object.values(row))
    .reduce((a, b) => a + b);
  const countOf = (rate: number): number => (units > 0 ? Math.round((rate * units) / 100) : 0);
  return { units, contourUnits, classes: countOf(tder), registers: countOf(registerError) };
}

function withoutContour(word: WordTrial): WordTrial {
  const syllables = word.sound.syllables.map((it) => ({ ...it, evidence: { ...it.evidence, rising: 0, falling: 0 } }));
  return { ...word, sound: { ...word.sound, syllables } };
}
