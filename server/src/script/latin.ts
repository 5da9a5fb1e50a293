// The Latin reading of N'Ko, in the spelling of Manding dictionaries: á high, à low, ǎ rising, long vowels doubled, a
// nasal vowel followed by n, and ` where a floating low tone follows the word.
import { memoize } from '../runtime/memoize.ts';
import { expandGbarali } from './gbarali.ts';
import { piecesOf } from './grammar.ts';
import * as nko from './inventory.ts';
import { FLOATING_LOW, ORDINAL_ENDINGS } from './latin-letters.ts';
import { codePointOf } from './names.ts';
import type { Edit } from './span.ts';
import { hasFloatingLow, lengthOf, toneClassOf, type ToneClass } from './tones.ts';

/** Reads any text. Other scripts pass through, and a mark that has no reading shows as `[U+07EB]`. */
export function toLatin(text: string): string {
  return text.replace(RUN, (run) => readRun(run));
}

/** The reading as an edit for each word, digit and sign. */
export function latinEdits(text: string): Edit[] {
  return Array.from(text.matchAll(RUN), ({ 0: run, index }) => ({
    start: index,
    end: index + run.length,
    text: readRun(run),
  }));
}

/** For the reading of untoned text, where an accent on each unmarked vowel would claim a high tone that nobody wrote. */
export function withoutAccents(reading: string): string {
  return reading.normalize('NFD').replace(TONE_SIGN, '').normalize('NFC');
}

const ACCENTS: Readonly<Record<ToneClass, string>> = {
  unmarked: '\u0301',
  high: '\u0301',
  falling: '\u0301',
  low: '\u0300',
  rising: '\u030C',
};

const SIGNS: Readonly<Record<string, string>> = {
  ...nko.CONSONANT_SOUNDS,
  ...nko.PUNCTUATION,
  [nko.HIGH_APOSTROPHE]: '’',
  [nko.LOW_APOSTROPHE]: '‘',
  [nko.DAGBASINNA]: '',
  [nko.LAJANYALAN]: '',
  '\u200C': '',
  '\u200D': '',
};

const IN_WORD = nko.LETTERS + nko.MARKS;
const RUN = new RegExp(
  `[${IN_WORD}]+(?:[${nko.JOINERS}]+[${IN_WORD}]+)*|[${nko.DIGITS}][${nko.MARKS}]*|[${Object.keys(nko.PUNCTUATION).join('')}]`,
  'g',
);
const CLUSTER = new RegExp(`.[${nko.MARKS}]*`, 'g');
const DASH = new RegExp(`^${nko.LAJANYALAN}+$`);
const TONE_SIGN = new RegExp(`[${Object.values(ACCENTS).join('')}${FLOATING_LOW}]`, 'g');

interface Reading {
  readonly sound: string;
  /** That of the last letter, if it bears one. */
  readonly tone: string | undefined;
  /** The marks of the last letter that have no reading, as they are shown. */
  readonly unread: string;
}

const SILENCE: Reading = { sound: '', tone: undefined, unread: '' };

// Even new words are made of a few thousand pieces, and those of a few hundred clusters, so each is read only once.

const readRun = memoize((run): string => {
  if (DASH.test(run)) return '-';
  const { sound, tone, unread } = readInTurn(piecesOf(run), readPiece);
  return sound + (tone !== undefined && hasFloatingLow(run, tone) ? FLOATING_LOW : '') + unread;
});

const readPiece = memoize((piece) => readInTurn(expandGbarali(piece).match(CLUSTER)!, readCluster));

/** A letter with its marks, or marks that have none. */
const readCluster = memoize((cluster): Reading => {
  const marks = Array.from(cluster);
  const { sound, tone } = nko.MARKS.includes(marks[0]!) ? SILENCE : readLetter(marks.shift()!, marks);
  return { sound: sound.normalize('NFC'), tone, unread: marks.map(showMark).join('') };
});

function readInTurn(parts: readonly string[], read: (part: string) => Reading): Reading {
  let sound = '';
  let last = SILENCE;
  for (const part of parts) {
    sound += last.unread;
    last = read(part);
    sound += last.sound;
  }
  return { sound, tone: last.tone, unread: last.unread };
}

/** Takes from `marks` those that it reads. */
function readLetter(base: string, marks: string[]): { sound: string; tone?: string } {
  if (nko.DIGITS.includes(base)) {
    const ordinal = take(marks, (mark) => mark in ORDINAL_ENDINGS);
    return { sound: `${nko.DIGITS.indexOf(base)}${ORDINAL_ENDINGS[ordinal] ?? ''}` };
  }
  const foreign = nko.FOREIGN_SOUNDS[base + take(marks, (mark) => base + mark in nko.FOREIGN_SOUNDS)];
  if (!nko.TONE_BEARERS.includes(base)) {
    const isAbbreviated = take(marks, (mark) => mark === nko.DANTAYALAN && nko.CONSONANTS.includes(base));
    return { sound: (foreign ?? SIGNS[base] ?? base) + (isAbbreviated && '.') };
  }
  const vowel = foreign ?? nko.VOWEL_SOUNDS[base] ?? 'n';
  const tone = take(marks, (mark) => nko.TONE_CHARACTERS.includes(mark));
  const isNasal = take(marks, (mark) => mark === nko.NASAL_MARK && base !== nko.SYLLABIC_N);
  const length = lengthOf(tone) === 'long' ? vowel.slice(-1) : '';
  return { sound: vowel + ACCENTS[toneClassOf(tone)] + length + (isNasal && 'n'), tone };
}

/** Removes and returns the first mark that fits; `''` if none does. */
function take(marks: string[], fits: (mark: string) => boolean): string {
  const index = marks.findIndex(fits);
  return index < 0 ? '' : marks.splice(index, 1).join('');
}

function showMark(mark: string): string {
  return `[${codePointOf(mark)}]`;
}
