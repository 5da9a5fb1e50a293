// The tables from which the thresholds of the gate and of `unlikely-tone` are chosen.
import { judge } from '../../../server/src/resolution/gate.ts';
import { percent } from '../../../server/src/runtime/statistics.ts';
import { stripTones } from '../../../server/src/script/marking.ts';
import { scoreTones } from '../../../server/src/script/scoring.ts';
import { splitWords } from '../../../server/src/script/words.ts';
import type { Trial } from './slips.ts';
import type { Fold } from './unseen.ts';

interface Guess {
  readonly reference: string;
  readonly predicted: string;
  readonly stability: number;
  readonly novelty: number;
}

export async function reportRestoring(folds: readonly Fold[]): Promise<void> {
  let words: Guess[] = [];
  for (const fold of folds) words = words.concat(await guessesIn(fold));
  const { units, tder, wordError } = scoreTones(words);
  console.log(`Copy-edited text: ${units} syllables, TDER ${tder.toFixed(2)}%, word error ${wordError.toFixed(2)}%`);
  console.table(
    [0.93, 0.94, 0.945, 0.95, 0.955, 0.96, 0.97, 0.98].map((least) => {
      const stable = scoreTones(words.filter(({ stability, novelty }) => stability >= least && novelty < 1));
      return { stability: least, syllables: percent(stable.units, units), wordError: stable.wordError };
    }),
  );
}

async function guessesIn({ lines, prior }: Fold): Promise<Guess[]> {
  const passages = await prior.predict(lines.map(({ text }) => ({ text: stripTones(text), openWords: 'all' })));
  const references = lines.flatMap(({ text }) => splitWords(text));
  const verdicts = passages.flatMap(judge);
  return passages.flat().map(({ spellings }, index) => ({
    reference: references[index]!.text,
    predicted: spellings[0]!.text,
    ...verdicts[index]!.trajectory,
  }));
}

export function reportSlips(trials: readonly Trial[]): void {
  const slips = trials.filter((word) => word.isSlip).length;
  console.log(`Reviewed drafts: ${slips} slips in ${trials.length} words`);
  console.table(
    [0.05, 0.1, 0.15, 0.17, 0.18, 0.19, 0.2, 0.21, 0.22, 0.25, 0.3, 0.4, 0.5].map((least) => {
      const flagged = trials.filter((word) => word.probability >= least);
      const caught = flagged.filter((word) => word.isSlip).length;
      return { probability: least, recall: percent(caught, slips), precision: percent(caught, flagged.length) };
    }),
  );
}
