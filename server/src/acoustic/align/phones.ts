/** The aligner's classes. They are broad, so that what it learns from one language carries over to another. */
export const PHONES = [
  'silence',
  'a',
  'e',
  'i',
  'o',
  'u',
  'voicelessStop',
  'voicedStop',
  'sibilant',
  'fricative',
  'nasal',
  'liquid',
  'w',
  'y',
] as const;

export type Phone = (typeof PHONES)[number];

/** By the first letter of a sound as `script/inventory.ts` writes it. An affricate is in two classes, in this order. */
const SOUNDS: Readonly<Record<Phone, string>> = {
  silence: '',
  a: 'a',
  e: 'eɛ',
  i: 'i',
  o: 'oɔ',
  u: 'u',
  voicelessStop: 'ptṭkqc',
  voicedStop: 'bɓdḍgj',
  sibilant: 'sṣʃzẓʒcj',
  fricative: 'fvθxɣhħ',
  nasal: 'mnɲ',
  liquid: 'lrʀ',
  w: 'w',
  y: 'y',
};

export function phonesOfSound(sound: string): Phone[] {
  return sound ? PHONES.filter((phone) => SOUNDS[phone].includes(sound.charAt(0))) : [];
}
