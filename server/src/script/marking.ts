// Reading and writing the tones of a text. A mark is a tone only on a vowel or on syllabic N: on a consonant it
// spells a foreign sound and on a digit an ordinal, and there it is left alone.

const BORNE_TONE = /[\u07CA-\u07D0\u07D2][\u07F2\u07F3]*[\u07EB-\u07F1]/;

export function hasToneMark(text: string): boolean {
  return BORNE_TONE.test(text);
}

export function stripTones(text: string): string {
  return withTones(text, []);
}

// These two run for every word of a corpus, where plain loops are several times faster than regular expressions.

/** The tone of each written vowel and syllabic N, in order; `''` where it has no mark. */
export function tonesOf(text: string): string[] {
  const tones: string[] = [];
  for (let at = 0; at < text.length;) {
    if (!bearsTone(text.charCodeAt(at++))) continue;
    let tone = '';
    for (; at < text.length && isMark(text.charCodeAt(at)); at++)
      if (isTone(text.charCodeAt(at))) tone ||= text.charAt(at);
    tones.push(tone);
  }
  return tones;
}

/** The same letters under other tones, one for each that `tonesOf` finds. A mark goes last on its letter. */
export function withTones(text: string, tones: readonly string[]): string {
  let result = '';
  let copied = 0;
  let index = 0;
  for (let at = 0; at < text.length;) {
    if (!bearsTone(text.charCodeAt(at++))) continue;
    for (; at < text.length && isMark(text.charCodeAt(at)); at++) {
      if (!isTone(text.charCodeAt(at))) continue;
      result += text.slice(copied, at);
      copied = at + 1;
    }
    const tone = tones[index++];
    if (!tone) continue;
    result += text.slice(copied, at) + tone;
    copied = at;
  }
  return result + text.slice(copied);
}

export function bearsTone(code: number): boolean {
  return (code >= 0x07ca && code <= 0x07d0) || code === 0x07d2;
}

/** A tone mark, the nasal mark or the double dot. */
export function isMark(code: number): boolean {
  return code >= 0x07eb && code <= 0x07f3;
}

export function isTone(code: number): boolean {
  return code >= 0x07eb && code <= 0x07f1;
}
