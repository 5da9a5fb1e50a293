import type { HeardWord } from '../../acoustic/heard.ts';
import { fuseJudgement, fusionWeightOf } from '../../resolution/fusion.ts';
import type { Document } from '../document/document.ts';
import { guessFromText, targetsOf } from '../restoring/guess.ts';
import { hearGuesses, type Hearing } from './hearing.ts';
import { bestOf, restorationOf, type Restoration, type RestoreOptions } from '../restoring/restore.ts';

/** The sound is not asked about words that the text settles, so they are neither heard nor abstained from. */
export type Resolution = Restoration & Hearing;

/**
 * As `restore`, with the linked sound as further evidence, and over pending words too. Stable words and a person's
 * marks never change. Where the sound abstains, the text decides, and an earlier guess stays as it is.
 */
export async function resolve(document: Document, options: RestoreOptions = {}): Promise<Resolution> {
  const targets = targetsOf(document, 'bare-or-pending', options.within);
  const guesses = await guessFromText(document, targets, { signal: options.signal });
  // A copy follows the word that it repeats.
  const open = guesses.filter(({ word, verdict }) => verdict.state !== 'stable' && !word.segment.isCopy);

  const weight = fusionWeightOf(document.prior);
  const decided = new Map(guesses.map((guess) => [guess, bestOf(document, guess, options)]));
  const hearing = await hearGuesses(document, open, options, (guess, heard) => {
    if (keepsEarlierGuess(document, heard)) decided.delete(guess);
    else decided.set(guess, bestOf(document, { ...guess, ...fuseJudgement(guess, heard, weight) }, options));
  });
  return { ...restorationOf(document, [...decided.values()], options), ...hearing };
}

/** That guess may have had the sound behind it, before the recording was moved or lost. */
function keepsEarlierGuess(document: Document, { segment, index, abstention }: HeardWord): boolean {
  return abstention?.reason === 'unavailable' && document.standingsOf(segment).get(index)?.status === 'pending';
}
