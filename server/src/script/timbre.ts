// The sound code's designed diacritics, which are no part of N'Ko. They are phonetic signs that stand below the letter,
// where no tone mark does, and none has the shape of an N'Ko mark.

/** Three steps of each quality, from least to most. */
export const TIMBRE_MARKS = {
  harmonicity: '\u0325\u032E\u032C',
  spread: '\u031C\u0329\u0339',
  roughness: '\u033A\u032B\u033C',
  dynamics: '\u031E\u031F\u031D',
} as const;

export type Quality = keyof typeof TIMBRE_MARKS;

export const QUALITIES = Object.keys(TIMBRE_MARKS) as readonly Quality[];
export const TIMBRE_CHARACTERS = Object.values(TIMBRE_MARKS).join('');
