import { packageFile } from '../runtime/package-file.ts';
import { lexiconOf } from './lexicon/lexicon.ts';
import { tablesIn } from './model-files.ts';
import type { TonePrior } from './prior.ts';

export const BUILTIN_FOLDER = packageFile('models/text');

let builtin: TonePrior | undefined;

/** The prior for Manding that ships with the package. Nothing is read until it is needed. */
export function builtinPrior(): TonePrior {
  return (builtin ??= networkPrior(BUILTIN_FOLDER));
}

/** The prior whose network and word tables lie in a folder. */
export function networkPrior(folder: string): TonePrior {
  return {
    habits: 'manding',
    lexicon: lexiconOf(tablesIn(folder)),
    async predict(passages, signal) {
      const { predict } = await import('./predict/predict.ts');
      return predict({ networkFolder: folder }, passages, signal);
    },
  };
}
