import type { RuleTone } from '../../acoustic/register-rule.ts';
import { CONSONANT_SOUNDS, CONSONANTS, NASAL_MARK, VOWELS } from '../../script/inventory.ts';
import { QUALITIES, TIMBRE_MARKS, type Quality } from '../../script/timbre.ts';
import { toneMarkOf, TONES, type ToneMark } from '../../script/tones.ts';

export type Manner = 'plosive' | 'fricative' | 'nasal' | 'approximant';
export type Length = ToneMark['length'];

/** The step of each quality that is written, from 0 to 2. */
export type Timbre = Partial<Record<Quality, number>>;

/** One syllable of the sound code. Here, unlike in Manding, an unmarked vowel is mid. */
export interface CodeSyllable {
  /** A consonant, or `''`. */
  readonly onset: string;
  readonly vowel: string;
  readonly nasalCoda: boolean;
  readonly tone: RuleTone;
  readonly length: Length;
  readonly timbre?: Timbre;
}

/** The letter that the encoder writes for each manner: t, s, n and l. */
export const ONSET_LETTERS: Readonly<Record<Manner, string>> = {
  plosive: '\u07D5',
  fricative: '\u07DB',
  nasal: '\u07E3',
  approximant: '\u07DF',
};

const SOUNDS_BY_MANNER: Readonly<Record<Manner, readonly string[]>> = {
  plosive: ['b', 'p', 't', 'j', 'c', 'd', 'gb', 'k'],
  fricative: ['s', 'f', 'h'],
  nasal: ['m', 'n', 'ɲ'],
  approximant: ['l', 'r', 'rr', 'w', 'y'],
};
const MANNERS = Object.keys(SOUNDS_BY_MANNER) as Manner[];

/** Every syllable that the inventory can spell. */
export function codebook(): CodeSyllable[] {
  return ['', ...Array.from(CONSONANTS)].flatMap((onset) =>
    Array.from(VOWELS).flatMap((vowel) =>
      [false, true].flatMap((nasalCoda) => TONES.map((mark) => ({ onset, vowel, nasalCoda, ...readMark(mark) }))),
    ),
  );
}

/** The codebook as it is exported. */
export function codebookFile(): object {
  const syllables = codebook().map((syllable, index) => ({
    index,
    text: spell(syllable),
    ...syllable,
    manner: mannerOf(syllable.onset) ?? null,
  }));
  return { format: 'nko-codebook', version: 1, timbreMarks: TIMBRE_MARKS, syllables };
}

export function spell({ onset, vowel, nasalCoda, tone, length, timbre = {} }: CodeSyllable): string {
  const timbreMarks = QUALITIES.map((quality) => TIMBRE_MARKS[quality].charAt(timbre[quality] ?? -1));
  return onset + vowel + (nasalCoda ? NASAL_MARK : '') + markFor(tone, length)! + timbreMarks.join('');
}

export function readMark(mark: string): Pick<CodeSyllable, 'tone' | 'length'> {
  const toneMark = toneMarkOf(mark);
  return { tone: toneMark?.shape ?? 'mid', length: toneMark?.length ?? 'short' };
}

/** Undefined for a long mid and a short fall, which the script cannot write. */
export function markFor(tone: RuleTone, length: Length): string | undefined {
  return TONES.find((mark) => readMark(mark).tone === tone && readMark(mark).length === length);
}

/** Undefined where there is no onset. */
export function mannerOf(onset: string): Manner | undefined {
  return MANNERS.find((manner) => SOUNDS_BY_MANNER[manner].includes(CONSONANT_SOUNDS[onset] ?? ''));
}
