import { commonEnds } from '../../runtime/collections.ts';
import type { Word } from '../../script/words.ts';

/** A word that the lexicon hardly knows, for which the rest of the document is evidence. */
export interface RareWord extends Word {
  /** Which word of its segment it is. */
  readonly index: number;
  readonly spelling: string;
  readonly letters: string;
}

/** How often each spelling of some letters is used. A change makes a new map, so an unchanged one is known at once. */
export type Uses = ReadonlyMap<string, number>;

const NO_USES: Uses = new Map();

/** Counts spellings by their letters. The versions of a document share one, and each pays only for its difference. */
export class SpellingTally {
  readonly #byLetters = new Map<string, Uses>();
  #counted: readonly RareWord[] = [];

  usesOf(letters: string, words: readonly RareWord[]): Uses {
    if (words !== this.#counted) this.#recount(words);
    return this.#byLetters.get(letters) ?? NO_USES;
  }

  #recount(words: readonly RareWord[]): void {
    const { head, tail } = commonEnds(this.#counted, words, Object.is);
    for (const word of this.#counted.slice(head, this.#counted.length - tail)) this.#add(word, -1);
    for (const word of words.slice(head, words.length - tail)) this.#add(word, 1);
    this.#counted = words;
  }

  #add({ letters, spelling }: RareWord, count: number): void {
    const uses = withUses(this.#byLetters.get(letters) ?? NO_USES, spelling, count);
    if (uses.size > 0) this.#byLetters.set(letters, uses);
    else this.#byLetters.delete(letters);
  }
}

export function withUses(uses: Uses, spelling: string, more: number): Uses {
  const changed = new Map(uses);
  const count = (uses.get(spelling) ?? 0) + more;
  if (count > 0) changed.set(spelling, count);
  else changed.delete(spelling);
  return changed;
}
