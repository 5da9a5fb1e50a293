export type ToneShape = 'high' | 'low' | 'rising' | 'falling';

export interface ToneMark {
  readonly character: string;
  readonly shape: ToneShape;
  readonly length: 'short' | 'long';
  /** Whether the mark belongs only on the last vowel of a word. */
  readonly finalOnly: boolean;
}

/** The seven tone marks. U+07EE and U+07EF are tones like the rest, not signs of length. */
export const TONE_MARKS: readonly ToneMark[] = [
  { character: '\u07EB', shape: 'high', length: 'short', finalOnly: true },
  { character: '\u07EC', shape: 'low', length: 'short', finalOnly: false },
  { character: '\u07ED', shape: 'rising', length: 'short', finalOnly: true },
  { character: '\u07EE', shape: 'falling', length: 'long', finalOnly: true },
  { character: '\u07EF', shape: 'high', length: 'long', finalOnly: false },
  { character: '\u07F0', shape: 'low', length: 'long', finalOnly: false },
  { character: '\u07F1', shape: 'rising', length: 'long', finalOnly: true },
];

/** What a vowel can bear: one of the seven marks, or the empty string, which is a short high tone. */
export const TONES: readonly string[] = ['', ...TONE_MARKS.map((mark) => mark.character)];

/** The four of them that a vowel can bear before the end of its word. */
export const INNER_TONES: readonly string[] = [
  '',
  ...TONE_MARKS.flatMap((mark) => (mark.finalOnly ? [] : mark.character)),
];

/** The five classes in which errors are reported. They ignore length. */
export type ToneClass = ToneShape | 'unmarked';

/** A table with an entry for each class, in the order of reports. */
export function perClass<T>(make: () => T): Record<ToneClass, T> {
  return { high: make(), low: make(), rising: make(), falling: make(), unmarked: make() };
}

const marksByCharacter = new Map(TONE_MARKS.map((mark) => [mark.character, mark]));

export function toneMarkOf(character: string): ToneMark | undefined {
  return marksByCharacter.get(character);
}

export function toneClassOf(tone: string): ToneClass {
  return toneMarkOf(tone)?.shape ?? 'unmarked';
}

export function lengthOf(tone: string): ToneMark['length'] {
  return toneMarkOf(tone)?.length ?? 'short';
}

/** The level at which a syllable starts. Manding has no mid level: an unmarked vowel is high. */
export function registerOf(tone: string): 'high' | 'low' {
  const toneClass = toneClassOf(tone);
  return toneClass === 'low' || toneClass === 'rising' ? 'low' : 'high';
}

/** The pronouns "you" and "I" are written without a mark, yet are plain high. */
const PLAIN_HIGH_WORDS = new Set(['\u07CC', '\u07D2']);

/** Whether a floating low tone, normally the article, follows a word whose last letter bears `finalTone`. */
export function hasFloatingLow(word: string, finalTone: string): boolean {
  const toneClass = toneClassOf(finalTone);
  return toneClass === 'unmarked' ? !PLAIN_HIGH_WORDS.has(word) : toneClass === 'rising' || toneClass === 'falling';
}
