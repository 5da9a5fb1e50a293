/** A prediction for a typed word, from its spellings and their probabilities. */
export function predictionOf(typed: string, probabilities: Record<string, number>, timesSeen = 100) {
  const spellings = Object.entries(probabilities)
    .map(([text, probability]) => ({ text, probability }))
    .sort((a, b) => b.probability - a.probability);
  const word = { text: typed, start: 0, end: typed.length };
  return { word, spellings, typedProbability: probabilities[typed] ?? 1e-5, timesSeen };
}

/** The likeliest spelling of each word of a toneless text. */
export async function bestSpellings(prior, text: string) {
  const [predictions] = await prior.predict([{ text, openWords: 'all' }]);
  return predictions.map(({ spellings }) => spellings[0].text);
}
