import { TONE_MARKS } from '../../script/tones.ts';
import { correct } from '../learn/correct.ts';
import type { Prediction } from '../prior.ts';
import { likeliestPaths, LOGITS_PER_SLOT, probabilityOf } from './chain.ts';
import { habitsOf, type Model } from './model.ts';
import { pack, type PackedPredictions } from './packed.ts';
import { baseScores } from './scores.ts';
import { sentenceOf, type TypedWord } from './sentence.ts';
import type { Window } from './windows.ts';

export { fitCorrections } from '../learn/fit.ts';

const ANY_TONE = 0xff;
const INNER_TONES = TONE_MARKS.reduce((set, mark, index) => (mark.finalOnly ? set : set | (2 << index)), 1);

export async function predict({ model, windows }: { model: Model; windows: Window[] }): Promise<PackedPredictions> {
  const habits = habitsOf(model);
  const sentences = windows.map((window) => sentenceOf(window, habits));
  const scores = await baseScores(model, sentences);
  const predictions: Omit<Prediction, 'word'>[] = [];
  windows.forEach(({ from, to }, at) => {
    if (model.corrections) correct(scores[at]!, sentences[at]!, model.corrections, habits);
    const { logits, timesSeen } = scores[at]!;
    let offset = 0;
    sentences[at]!.words.forEach((word, index) => {
      if (index >= from && index < to) predictions.push(predictionOf(word, logits, offset, timesSeen[index]!));
      offset += word.slots.length * LOGITS_PER_SLOT;
    });
  });
  return pack(predictions);
}

function predictionOf(
  word: TypedWord,
  logits: Float32Array,
  offset: number,
  timesSeen: number,
): Omit<Prediction, 'word'> {
  const allowed = word.slots.map((slot) => (word.syllables[slot]!.endsWord ? ANY_TONE : INNER_TONES));
  const paths = likeliestPaths(logits, offset, allowed);
  return {
    spellings: paths.map(({ tones, probability }) => ({ text: word.spell(tones), probability })),
    typedProbability:
      paths.find((path) => path.tones === word.typed)?.probability ?? probabilityOf(logits, offset, word.typed),
    timesSeen,
  };
}
