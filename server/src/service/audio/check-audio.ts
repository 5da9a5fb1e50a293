import { contradictedTone, contradictionOf } from '../../checks/contradicted-tone.ts';
import { fusionWeightOf } from '../../resolution/fusion.ts';
import type { Document } from '../document/document.ts';
import { isExcused } from '../checking/excuses.ts';
import { guessFromText } from '../restoring/guess.ts';
import { hearGuesses, type Hearing } from './hearing.ts';
import type { Work } from '../document/predict.ts';
import { Problem } from '../checking/problem.ts';
import { typedTargetsOf } from '../restoring/typed-words.ts';

export interface AudioCheck extends Hearing {
  /** In source order. */
  readonly problems: readonly Problem[];
}

/** Finds the typed marks that the linked sound contradicts. */
export async function checkAudio(document: Document, work: Work = {}): Promise<AudioCheck> {
  const severity = document.settings.severities.get(contradictedTone.id);
  const targets = severity ? typedTargetsOf(document, work.within) : [];
  const guesses = await guessFromText(document, targets, { signal: work.signal });
  const weight = fusionWeightOf(document.prior);
  const problems: Problem[] = [];
  const hearing = await hearGuesses(document, guesses, work, ({ prediction }, { segment, syllables, abstention }) => {
    const finding = abstention
      ? undefined
      : contradictionOf(prediction, syllables, weight, document.settings.sensitivity);
    if (finding && !isExcused(document, segment, finding, 'warning'))
      problems.push(new Problem(segment, finding, severity!));
  });
  return { ...hearing, problems: problems.sort((a, b) => a.start - b.start) };
}
