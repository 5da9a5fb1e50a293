import { RARE_WORD_COUNT } from '../document-evidence.ts';
import { inheritTranslations } from '../../runtime/translations.ts';
import { correct } from '../learn/correct.ts';
import { likeliestPaths, LOGITS_PER_SLOT, probabilityOf } from './chain.ts';
import { habitsOf, type Model } from './model.ts';
import { Packer, type PackedPredictions } from './packed.ts';
import { baseScores } from './scores.ts';
import { sentenceOf } from './sentence.ts';
import type { Window } from './windows.ts';

inheritTranslations();

export { fitCorrections } from '../learn/fit.ts';

export async function predict({ model, windows }: { model: Model; windows: Window[] }): Promise<PackedPredictions> {
  const habits = habitsOf(model);
  const sentences = windows.map((window) => sentenceOf(window, habits));
  const scores = await baseScores(model, sentences);
  const packer = new Packer();
  windows.forEach(({ from, to, wantsOnlyDoubts }, at) => {
    if (model.corrections) correct(scores[at]!, sentences[at]!, model.corrections, habits);
    const { logits, timesSeen } = scores[at]!;
    let offset = 0;
    sentences[at]!.words.forEach((word, index) => {
      if (index >= from && index < to) {
        const typed = { tones: word.typed, probability: probabilityOf(logits, offset, word.typed) };
        const isSettled = wantsOnlyDoubts && typed.probability > 0.5 && timesSeen[index]! > RARE_WORD_COUNT;
        const paths = isSettled ? [typed] : likeliestPaths(logits, offset, word.allowed);
        packer.add(word, paths, typed.probability, timesSeen[index]!);
      }
      offset += word.slots.length * LOGITS_PER_SLOT;
    });
  });
  return packer.finish();
}
