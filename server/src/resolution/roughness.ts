// Some writers' drafts are rewritten far more than others', and a passage's spelling and punctuation tell which.
import { canonical, splitWords } from '../script/words.ts';

/** Every passage has it, so its weight is the odds of a passage about which nothing else is known. */
const ANY_PASSAGE = '';

/** Writers differ in the spaces around a sign as much as in the sign. */
const PUNCTUATION = / ?[\p{P}\p{S}] ?/gu;
const INVISIBLE = /\p{Cf}/gu;
/** Any white space but one plain space. It tells of the program that saved the file, not of the writer. */
const ODD_SPACE = /\s{2,}|[^\S ]/g;

/** The spellings and the punctuation of a passage. A habit counts once, however often it shows. */
export function traitsOf(text: string): Set<string> {
  const plain = text.replace(INVISIBLE, '').replace(ODD_SPACE, ' ').trim();
  const traits = new Set(plain.match(PUNCTUATION)).add(ANY_PASSAGE);
  for (const word of splitWords(text)) traits.add(canonical(word.text));
  return traits;
}

/** From -1, where editors are sure to keep most of a passage, to 1, where they are sure to rewrite it. */
export function roughnessOf(text: string, logOdds: ReadonlyMap<string, number>): number {
  let total = 0;
  for (const trait of traitsOf(text)) total += logOdds.get(trait) ?? 0;
  return Math.tanh(total / 2);
}
