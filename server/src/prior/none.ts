import { SHORT_HIGH, SHORT_LOW } from '../script/inventory.ts';
import { stripTones, tonesOf, withTones } from '../script/marking.ts';
import { splitWords, type Word } from '../script/words.ts';
import { lexiconOf } from './lexicon/lexicon.ts';
import { opennessOf, type Passage, type Prediction, type TonePrior } from './prior.ts';
import { spokenSyllables } from './spoken-form.ts';

/** All spellings of a word of up to eight vowels are listed. */
const MAX_SPELLINGS = 2 ** 8;

/** Knows nothing: each vowel is as likely high as low, and no word is called unknown. */
export function noPrior(): TonePrior {
  return {
    habits: 'plain',
    lexicon: { ...lexiconOf({ spellings: [], readings: [] }), knows: () => true },
    predict: (passages) => Promise.resolve(passages.map(flatPredictions)),
  };
}

function flatPredictions(passage: Passage): Prediction[] {
  const isOpen = opennessOf(passage);
  return splitWords(passage.text)
    .filter((_, index) => !(passage.wantsOnlyDoubts && isOpen(index)))
    .map(flatPrediction);
}

function flatPrediction(word: Word): Prediction {
  const vowels = tonesOf(word.text).length;
  const probability = 2 ** -vowels;
  const endsInVowel = spokenSyllables(stripTones(word.text), 'plain').at(-1)!.endsWord;
  const spellings = Array.from({ length: Math.min(2 ** vowels, MAX_SPELLINGS) }, (_, lows) => {
    const tones = Array.from({ length: vowels }, (_, index) => {
      if (Math.floor(lows / 2 ** index) % 2 === 1) return SHORT_LOW;
      return endsInVowel && index === vowels - 1 ? SHORT_HIGH : '';
    });
    return { text: withTones(word.text, tones), probability };
  });
  return { word, spellings, typedProbability: probability, timesSeen: 0 };
}
