import { CONSONANT_SOUNDS, FOREIGN_SOUNDS, NASAL_MARK, SHORT_RISING, VOWEL_SOUNDS } from './inventory.ts';

/** The N'Ko for each Latin letter or digraph. Reversed, so that the usual letter for a sound overwrites the others. */
export const NKO_LETTERS: ReadonlyMap<string, string> = new Map(
  Object.entries({ ...VOWEL_SOUNDS, ...CONSONANT_SOUNDS, ...FOREIGN_SOUNDS })
    .map(([letter, sound]) => [sound, letter] as const)
    .reverse(),
);

/** After a word, a floating low tone. */
export const FLOATING_LOW = '`';

/** What follows a number to make it an ordinal. */
export const ORDINAL_ENDINGS: Readonly<Record<string, string>> = { [NASAL_MARK]: 'nan', [SHORT_RISING]: 'º' };

/** Latin letters one by one, with no regard to syllables; undefined if N'Ko lacks one of them. */
export function lettersToNko(latin: string): string | undefined {
  const letters = Array.from(latin.toLowerCase().matchAll(/gb|kp|rr|./gu), ([sound]) => NKO_LETTERS.get(sound));
  return letters.includes(undefined) ? undefined : letters.join('');
}
