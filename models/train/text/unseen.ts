// What the networks and the lexicon say of copy-edited lines that they have never seen. Thresholds are set on this.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { networkPrior } from '../../../server/src/prior/builtin.ts';
import { addCount } from '../../../server/src/prior/lexicon/spelling-counts.ts';
import type { Prediction, TonePrior } from '../../../server/src/prior/prior.ts';
import { FOLDS, linesBeside, type Line } from './corpus.ts';
import { writeTables } from './tables.ts';

export interface Fold {
  readonly lines: readonly Line[];
  readonly prior: TonePrior;
}

/** The mean of a fold's two networks stands in for the network that ships, which they teach. */
export function unseenFolds(corpus: readonly Line[], work: string): Fold[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const tables = join(work, `tables-${fold}`);
    cpSync(join(work, 'vocabulary.bin'), join(tables, 'vocabulary.bin'));
    writeTables(linesBeside(corpus, fold), tables);
    const priorOf = (name: string): TonePrior => {
      const folder = join(work, `${name}-${fold}`);
      cpSync(tables, folder, { recursive: true });
      return networkPrior(folder);
    };
    return {
      lines: corpus.filter((line) => line.isCopyEdited && line.fold === fold),
      prior: meanPrior(priorOf('narrow'), priorOf('wide')),
    };
  });
}

function meanPrior(first: TonePrior, second: TonePrior): TonePrior {
  return {
    ...first,
    async predict(passages) {
      const [ours, theirs] = [await first.predict(passages), await second.predict(passages)];
      return ours.map((words, at) => words.map((word, index) => meanOf(word, theirs[at]![index]!)));
    },
  };
}

function meanOf(a: Prediction, b: Prediction): Prediction {
  const chances = new Map<string, number>();
  for (const { text, probability } of [...a.spellings, ...b.spellings]) addCount(chances, text, probability / 2);
  return {
    ...a,
    spellings: Array.from(chances, ([text, probability]) => ({ text, probability })).sort(
      (x, y) => y.probability - x.probability,
    ),
    typedProbability: (a.typedProbability + b.typedProbability) / 2,
  };
}
