import { batches } from '../../runtime/collections.ts';
import { readingsIn, readingsTable } from '../lexicon/readings.ts';
import { countSpellings } from '../lexicon/spelling-counts.ts';
import { familiarityOf } from '../network/word-features.ts';
import { toneAt } from '../pattern.ts';
import { LOGITS_PER_SLOT, rowOffset, TONE_COUNT } from '../predict/chain.ts';
import { habitsOf, type Model } from '../predict/model.ts';
import { baseScores } from '../predict/scores.ts';
import { sentenceOf } from '../predict/sentence.ts';
import { windowsOf, type Window } from '../predict/windows.ts';
import { opennessOf, type Passage } from '../prior.ts';
import { foldsOf } from './folds.ts';
import { FEATURES_PER_SLOT, slotFeatures } from './slot-features.ts';

const FOLDS = 6;

/** Text past this still goes into the lexicon, but the weights are fitted on a sample, to keep learning quick. */
const MOST_CHARACTERS = 1_000_000;
const CHARACTERS_PER_RUN = 2 ** 15;

/** One vowel whose tone a person has given. */
export interface Example {
  readonly hashes: Int32Array;
  /** The logits before correction, given `previousTone`. */
  readonly base: Float32Array;
  readonly previousTone: number;
  readonly tone: number;
  readonly familiarity: number;
}

/** The examples of each fold, described by a lexicon of the other folds, as new text will be by that of all. */
export async function examplesOf(model: Model, passages: readonly Passage[]): Promise<Example[][]> {
  const habits = habitsOf(model);
  const folds = foldsOf(passages, FOLDS);
  const counts = countSpellings(passages);
  const stride = Math.ceil(passages.reduce((sum, { text }) => sum + text.length, 0) / MOST_CHARACTERS);
  const examples: Example[][] = [];
  for (const fold of folds) {
    const own = countSpellings(fold);
    const others = [...counts].map(([spelling, count]) => [spelling, count - (own.get(spelling) ?? 0)] as const);
    const readings = readingsIn(readingsTable(new Map(others.filter(([, count]) => count > 0)), habits));
    const windows = fold.flatMap(windowsOf);
    const sample = windows.filter((_, index) => index % stride === 0);
    const describe = slotFeatures(readings, habits);
    const found: Example[][] = [];
    for (const run of batches(sample, (window) => window.text.length, CHARACTERS_PER_RUN)) {
      found.push(await examplesIn(run, model, describe));
    }
    examples.push(found.flat());
  }
  return examples;
}

async function examplesIn(
  windows: Window[],
  model: Model,
  describe: ReturnType<typeof slotFeatures>,
): Promise<Example[]> {
  // Most text arrives bare to be restored; some arrives typed to be checked.
  const sentences = windows.map((window, index) =>
    sentenceOf(index % 4 === 3 ? window : { text: window.text, openWords: 'all' }, habitsOf(model)),
  );
  const scores = await baseScores(model, sentences);
  return windows.flatMap((window, at) => {
    const isOpen = opennessOf(window);
    let end = 0;
    return describe(sentences[at]!).flatMap(({ hashes, timesSeen }, index) => {
      const { typed } = sentences[at]!.words[index]!;
      const offset = end;
      end += typed.length * LOGITS_PER_SLOT;
      if (index < window.from || index >= window.to || isOpen(index)) return [];
      return Array.from(typed, (_, slot) => ({
        hashes: new Int32Array(hashes.slice(slot * FEATURES_PER_SLOT, (slot + 1) * FEATURES_PER_SLOT)),
        base: scores[at]!.logits.subarray(rowOffset(offset, slot, typed)).slice(0, TONE_COUNT),
        previousTone: slot === 0 ? 0 : toneAt(typed, slot - 1),
        tone: toneAt(typed, slot),
        familiarity: familiarityOf(timesSeen),
      }));
    });
  });
}
