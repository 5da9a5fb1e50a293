import { once } from '../runtime/memoize.ts';
import { BUILTIN_FOLDER } from './builtin.ts';
import { parsePriorFile, type Learned } from './learn/prior-file.ts';
import { lexiconOf } from './lexicon/lexicon.ts';
import { readingsTable } from './lexicon/readings.ts';
import { countSpellings } from './lexicon/spelling-counts.ts';
import { spellingsTable } from './lexicon/spellings.ts';
import { tablesIn } from './model-files.ts';
import { habitsOf, type Model } from './predict/model.ts';
import { inPriorWorker, predict } from './predict/predict.ts';
import type { Passage, TonePrior } from './prior.ts';

let priorsMade = 0;

/** Reads a file that `nko learn` wrote. `name` is for messages. */
export function parsePrior(bytes: Uint8Array, name: string): TonePrior {
  return learnedPrior(parsePriorFile(bytes, name));
}

/** Learns from the words of toned passages that are not open. The work runs off the calling thread. */
export async function learnFrom(
  passages: readonly Passage[],
  { standalone }: { standalone: boolean },
): Promise<Learned> {
  const plain = passages.map(({ text, openWords }) => ({ text, openWords }));
  const corrections = await inPriorWorker('fitCorrections', { model: baseModel(standalone), passages: plain });
  return { standalone, spellings: countSpellings(passages), ...corrections };
}

export function learnedPrior(learned: Learned): TonePrior {
  const base = baseModel(learned.standalone);
  const habits = habitsOf(base);
  const spellings = once(() => spellingsTable(learned.spellings));
  const readings = once(() => readingsTable(learned.spellings, habits));
  const model = once(() => ({
    ...base,
    corrections: {
      id: priorsMade++,
      weights: new Int8Array(sharedCopy(learned.weights)),
      strengths: learned.strengths,
      readings: new Uint8Array(sharedCopy(readings().bytes)),
    },
  }));
  const builtin = tablesIn(BUILTIN_FOLDER);
  return {
    habits,
    acoustics: learned.acoustics,
    lexicon: lexiconOf(
      learned.standalone
        ? { spellings: [spellings], readings: [] }
        : { ...builtin, spellings: [spellings, ...builtin.spellings], readings: [readings, ...builtin.readings] },
    ),
    predict: (passages, signal) => predict(model(), passages, signal),
  };
}

function baseModel(standalone: boolean): Model {
  return { networkFolder: standalone ? undefined : BUILTIN_FOLDER };
}

function sharedCopy(bytes: Int8Array | Uint8Array): SharedArrayBuffer {
  const buffer = new SharedArrayBuffer(bytes.length);
  new Uint8Array(buffer).set(bytes);
  return buffer;
}
