// Takes a word of Latin Bambara or Maninka apart into syllables of N'Ko letters.
import { APOSTROPHES, DAGBASINNA, HIGH_APOSTROPHE, LOW_APOSTROPHE, SYLLABIC_N, VOWELS } from './inventory.ts';
import { NKO_LETTERS } from './latin-letters.ts';
import type { ToneShape } from './tones.ts';

export interface LatinWord {
  readonly syllables: readonly LatinSyllable[];
  /** The consonants after the last vowel. */
  readonly coda: string;
  /** Whether its apostrophe gives the elided vowel's tone. An ordinary one does not, and is read as high. */
  readonly hasTonedApostrophe: boolean;
}

export interface LatinSyllable {
  /** With any dagbasinna and apostrophe. */
  readonly onset: string;
  /** A vowel or syllabic N. */
  readonly vowel: string;
  readonly isLong: boolean;
  readonly isNasal: boolean;
  /** The tone that the writer gave it. */
  readonly accent: ToneShape | undefined;
}

export interface LatinHabits {
  /** Whether `ny` inside a word is ɲ, as in a text that lacks that letter, rather than a nasal vowel and y. */
  readonly nyIsOneLetter: boolean;
  /** Whether a doubled vowel is one long vowel, as in Manding. */
  readonly doublesLongVowels: boolean;
}

/** Undefined if the word has a letter that N'Ko cannot write. */
export function readLatinWord(typed: string, habits: LatinHabits): LatinWord | undefined {
  const letters = latinLettersOf(standardised(typed, habits));
  if (!letters) return undefined;
  const syllables: LatinSyllable[] = [];
  let consonants: Letter[] = [];
  for (let index = 0; index < letters.length; index++) {
    const letter = letters[index]!;
    const isVowel = VOWELS.includes(letter.nko.charAt(0));
    if (!isVowel && !(consonants.length === 0 && closesSyllable(letters, index))) {
      consonants.push(letter);
      continue;
    }
    const isLong = isVowel && habits.doublesLongVowels && letters[index + 1]?.nko === letter.nko;
    const accent = isLong ? joinedAccent(letter.accent, letters[++index]!.accent) : letter.accent;
    const isNasal = isVowel && closesSyllable(letters, index + 1) && !letters[index + 1]!.accent;
    if (isNasal) index++;
    syllables.push({ onset: cluster(consonants), vowel: isVowel ? letter.nko : SYLLABIC_N, isLong, isNasal, accent });
    consonants = [];
  }
  const hasTonedApostrophe = typed.includes('‘') || (typed.includes('’') && letters.some((letter) => letter.accent));
  return { syllables, coda: cluster(consonants), hasTonedApostrophe };
}

interface Letter {
  readonly latin: string;
  readonly nko: string;
  readonly accent: ToneShape | undefined;
}

/** In lower case and decomposed, with the plain-ASCII spellings of ɛ, ɔ and ɲ replaced. */
function standardised(typed: string, { nyIsOneLetter }: LatinHabits): string {
  const opened = (vowels: string): string => vowels.replace(/e/gi, 'ɛ').replace(/o/gi, 'ɔ');
  const word = typed.normalize('NFD');
  return (/\p{Ll}/u.test(word) ? word.replace(/(?<!^)[EO]/g, opened) : word)
    .toLowerCase()
    .replace(/(([eo])\p{M}?(?:\2\p{M}?)?)h(?![aeiouɛɔ])/gu, (_, vowels: string) => opened(vowels))
    .replace(nyIsOneLetter ? /ny/g : /^ny/, 'ɲ');
}

const SOUNDS: ReadonlyMap<string, string> = new Map([
  ...Array.from(NKO_LETTERS, ([sound, letter]) => [sound.normalize('NFD'), letter] as const),
  // Digraphs, the spelling of Guinea, a Greek look-alike, and the nearest that N'Ko has to ŋ.
  ...Object.entries({ sh: 'ʃ', ch: 'c', kh: 'x', dj: 'j', 'e\u0308': 'ɛ', 'o\u0308': 'ɔ', ε: 'ɛ', ŋ: 'nʰ' }).map(
    ([variant, sound]) => [variant, NKO_LETTERS.get(sound)!] as const,
  ),
  ["'", HIGH_APOSTROPHE],
  ['’', HIGH_APOSTROPHE],
  ['ʼ', HIGH_APOSTROPHE],
  ['‘', LOW_APOSTROPHE],
]);

const SHAPES: Readonly<Record<string, ToneShape>> = {
  '\u0301': 'high',
  '\u0300': 'low',
  '\u030C': 'rising',
  '\u0302': 'falling',
};

const LETTER = new RegExp(
  `(${[...SOUNDS.keys()].sort((a, b) => b.length - a.length).join('|')}|.)([${Object.keys(SHAPES).join('')}]?)`,
  'gu',
);

function latinLettersOf(word: string): Letter[] | undefined {
  const letters: Letter[] = [];
  for (const [, latin = '', accent = ''] of word.matchAll(LETTER)) {
    const nko = SOUNDS.get(latin);
    if (!nko) return undefined;
    letters.push({ latin, nko, accent: SHAPES[accent] });
  }
  return letters;
}

/** An n that starts no syllable, or an m before b or p: it makes a vowel nasal, or else is a syllable itself. */
function closesSyllable(letters: readonly Letter[], index: number): boolean {
  const next = letters[index + 1];
  if (letters[index]?.latin === 'm') return next?.latin === 'b' || next?.latin === 'p';
  if (letters[index]?.latin !== 'n') return false;
  return !next || letters[index].accent !== undefined || !(VOWELS.includes(next.nko.charAt(0)) || isApostrophe(next));
}

/** The two letters of a long vowel may each have an accent. */
function joinedAccent(first: ToneShape | undefined, second: ToneShape | undefined): ToneShape | undefined {
  if (first === 'low' && second === 'high') return 'rising';
  if (first === 'high' && second === 'low') return 'falling';
  return first ?? second;
}

/** Latin writes every vowel, so consonants that meet are a true cluster. Only before an elision is a vowel left out. */
function cluster(consonants: readonly Letter[]): string {
  const meetsNext = (index: number): boolean =>
    index + 1 < consonants.length && !consonants.slice(index, index + 3).some(isApostrophe);
  return consonants.map(({ nko }, index) => (meetsNext(index) ? nko + DAGBASINNA : nko)).join('');
}

function isApostrophe({ nko }: Letter): boolean {
  return APOSTROPHES.includes(nko);
}
