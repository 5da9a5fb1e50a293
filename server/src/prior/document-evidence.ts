// Writers repeat their names and terms, and the prior knows least about just those words.
import { addCount } from './lexicon/spelling-counts.ts';
import { patternOf, withPattern, type Pattern } from './pattern.ts';
import type { Prediction } from './prior.ts';

/** What the prior's own opinion is worth, in uses within the document, for each time it met the word and once more. */
const PRIOR_WEIGHT = 0.5;

/** How often a use elsewhere is copied whole. Otherwise it gives the inner tones, and the grammar gives the last. */
const COPIED_WHOLE = 0.3;

/** Weighs in how often the same letters are typed under each spelling elsewhere in the document. */
export function withDocumentEvidence(
  prediction: Prediction,
  spellingsElsewhere: ReadonlyMap<string, number>,
): Prediction {
  const { word, spellings, typedProbability, timesSeen } = prediction;
  const typed = patternOf(word.text);
  const prior = new Map(spellings.map(({ text, probability }) => [patternOf(text), probability]));
  if (!prior.has(typed)) prior.set(typed, typedProbability);

  const priorWeight = PRIOR_WEIGHT * (1 + timesSeen);
  const weights = new Map([...prior].map(([pattern, probability]) => [pattern, probability * priorWeight]));
  let uses = 0;
  for (const [spelling, count] of spellingsElsewhere) {
    uses += count;
    for (const [pattern, share] of variantsOf(patternOf(spelling), prior)) addCount(weights, pattern, count * share);
  }

  const total = priorWeight + uses;
  return {
    ...prediction,
    spellings: [...weights]
      .sort((a, b) => b[1] - a[1])
      .map(([pattern, weight]) => ({ text: withPattern(word.text, pattern), probability: weight / total })),
    typedProbability: weights.get(typed)! / total,
    timesSeen: timesSeen + uses,
  };
}

/** How a spelling used elsewhere would be spelled here, with shares that add up to 1. */
function variantsOf(used: Pattern, prior: ReadonlyMap<Pattern, number>): [Pattern, number][] {
  const alike = [...prior].filter(([pattern]) => pattern.slice(0, -1) === used.slice(0, -1));
  const mass = alike.reduce((sum, [, probability]) => sum + probability, 0);
  if (mass < 0.01) return [[used, 1]];
  return [
    [used, COPIED_WHOLE],
    ...alike.map(([pattern, probability]): [Pattern, number] => [pattern, ((1 - COPIED_WHOLE) * probability) / mass]),
  ];
}
