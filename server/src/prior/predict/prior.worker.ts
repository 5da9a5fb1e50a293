import { inheritTranslations } from '../../runtime/translations.ts';
import { correct } from '../learn/correct.ts';
import type { SentenceScores } from '../network/tone-network.ts';
import { isBeyondDoubt, opennessOf } from '../prior.ts';
import { likeliestPaths, LOGITS_PER_SLOT, probabilityOf } from './chain.ts';
import { habitsOf, type Model } from './model.ts';
import { Packer, type PackedPredictions } from './packed.ts';
import { baseScores } from './scores.ts';
import { sentenceOf, type Sentence } from './sentence.ts';
import type { Window } from './windows.ts';

inheritTranslations();

/** A spelling with less than this share of the best one's chance is not worth offering in place of a typed one. */
const LEAST_OFFERED_SHARE = 0.01;

export { fitCorrections } from '../learn/fit.ts';

export async function predict({ model, windows }: { model: Model; windows: Window[] }): Promise<PackedPredictions> {
  const habits = habitsOf(model);
  const sentences = windows.map((window) => sentenceOf(window, habits));
  const scores = await baseScores(model, sentences);
  const packer = new Packer();
  windows.forEach((window, at) => {
    if (model.corrections) correct(scores[at]!, sentences[at]!, model.corrections, habits);
    packWords(packer, at, window, sentences[at]!, scores[at]!);
  });
  return packer.finish();
}

function packWords(packer: Packer, at: number, window: Window, sentence: Sentence, scores: SentenceScores): void {
  const { offset, from, to, wantsOnlyDoubts } = window;
  const isOpen = opennessOf(window);
  let end = 0;
  sentence.words.forEach((word, index) => {
    const first = end;
    end += word.slots.length * LOGITS_PER_SLOT;
    if (index < from || index >= to) return;
    const typedProbability = probabilityOf(scores.logits, first, word.typed);
    const timesSeen = scores.timesSeen[index]!;
    if (wantsOnlyDoubts && (isOpen(index) || isBeyondDoubt(typedProbability, timesSeen))) return;
    const paths = likeliestPaths(scores.logits, first, word.allowed, wantsOnlyDoubts ? LEAST_OFFERED_SHARE : undefined);
    packer.add({ window: at, start: offset + sentence.starts[index]!, word, typedProbability, timesSeen, paths });
  });
}
