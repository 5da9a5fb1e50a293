// Literary N'Ko is close to Maninka, and differs from Bambara in a few regular sounds.

/** Each is applied wherever it fits. The last two restore what plain ASCII leaves out. */
const CORRESPONDENCES: readonly (readonly [RegExp, string])[] = [
  [/u(?=.*o)/g, 'o'], // muso, moso
  [/([aeiouɛɔ])g\1/g, '$1$1'], // mɔgɔ, mɔɔ
  [/g(?!b)/g, 'gb'], // gɛlɛn, gbɛlɛn
  [/(?<=[aeiouɛɔ])r/g, 'd'], // kura, kuda
  [/^d/g, 'l'], // don, lon
  [/^j/g, 'y'], // jiri, yiri
  [/^y/g, 'j'], // yɛrɛ, jɛdɛ
  [/^c/g, 'k'], // cɛ, kɛ
  [/e/g, 'ɛ'],
  [/o/g, 'ɔ'],
];

/** Other forms that a Latin word may have in literary N'Ko, one or two changes away. Most are no words: ask a lexicon. */
export function literaryForms(word: string): string[] {
  const changed = (form: string): string[] => CORRESPONDENCES.map(([sound, other]) => form.replace(sound, other));
  const typed = word.toLowerCase();
  const near = changed(typed);
  return [...new Set([...near, ...near.flatMap(changed)])].filter((form) => form !== typed);
}
