// Reading and writing the tones of a text. A mark is a tone only on a vowel or on syllabic N: on a consonant it
// spells a foreign sound and on a digit an ordinal, and there it is left alone.

const TONE_BEARER = /([\u07CA-\u07D0\u07D2])([\u07EB-\u07F3]*)/g;
const TONE_MARK = /[\u07EB-\u07F1]/g;
const BORNE_TONE = /[\u07CA-\u07D0\u07D2][\u07F2\u07F3]*[\u07EB-\u07F1]/;

export function hasToneMark(text: string): boolean {
  return BORNE_TONE.test(text);
}

export function stripTones(text: string): string {
  return withTones(text, []);
}

/** The tone of each written vowel and syllabic N, in order; `''` where it has no mark. */
export function tonesOf(text: string): string[] {
  return Array.from(text.matchAll(TONE_BEARER), (bearer) => bearer[2]!.match(TONE_MARK)?.[0] ?? '');
}

/** The same letters under other tones, one for each that `tonesOf` finds. A mark goes last on its letter. */
export function withTones(text: string, tones: readonly string[]): string {
  let index = 0;
  return text.replace(
    TONE_BEARER,
    (_, letter: string, marks: string) => letter + marks.replace(TONE_MARK, '') + (tones[index++] ?? ''),
  );
}
