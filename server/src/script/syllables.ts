import { memoize } from '../runtime/memoize.ts';
import { unitsOf } from './grammar.ts';
import { DOUBLE_DOT, FOREIGN_SOUNDS, LOW_APOSTROPHE, NASAL_MARK, SHORT_LOW } from './inventory.ts';
import { tonesOf } from './marking.ts';
import type { Unit } from './parser.ts';
import type { Span } from './span.ts';
import { lengthOf } from './tones.ts';

/** A spoken syllable, as a span of its word. */
export interface Syllable extends Span {
  /** The consonants before the vowel, with the marks of foreign ones and no other sign. */
  readonly onset: string;
  /** A vowel with any double dot, or syllabic N; `''` where gbarali hides it and elision takes its written twin. */
  readonly vowel: string;
  /** The consonants that end a loan word. */
  readonly coda: string;
  readonly isNasal: boolean;
  /** A tone mark, or `''` for short high. */
  readonly tone: string;
  readonly length: 'short' | 'long';
  /** Gbarali leaves the vowel unwritten. */
  readonly isHidden: boolean;
  /** Whether the vowel is the word's last letter, the only place for all eight tones. */
  readonly isFinal: boolean;
  /** The tone of a vowel that an apostrophe in the onset stands for. */
  readonly elision: 'high' | 'low' | undefined;
  /**
   * Which of `tonesOf(word)` gives the tone. A hidden vowel shares the index of the next one, and has none where an
   * apostrophe gives its tone.
   */
  readonly toneIndex: number | undefined;
}

/** The syllables of a word as it is spoken, those that gbarali hides included. Misplaced signs are passed over. */
export const syllablesOf: (word: string) => readonly Syllable[] = memoize((word) => {
  const tones = tonesOf(word);
  const syllables: Syllable[] = [];
  let toneIndex = 0;
  // What has been read since the last vowel.
  let onset = '';
  let elision: Syllable['elision'];

  const add = (end: number, sound: Sound): void => {
    const start = syllables.at(-1)?.end ?? 0;
    const { vowel, isNasal, tone, isHidden } = sound;
    const length = lengthOf(tone);
    const isFinal = end === word.length && !isHidden;
    const index = vowel ? toneIndex : undefined;
    syllables.push({
      start,
      end,
      onset,
      vowel,
      coda: '',
      isNasal,
      tone,
      length,
      isHidden,
      isFinal,
      elision,
      toneIndex: index,
    });
    onset = '';
    elision = undefined;
  };

  for (const unit of unitsOf(word)) {
    const closer = unit.closer ? word.slice(unit.closer.start, unit.closer.end) : '';
    const written = writtenSound(unit, closer, tones[toneIndex] ?? '');
    const hiding = unit.kind === 'vowelless' ? undefined : unit.onsets.at(-2);
    for (const consonant of unit.onsets) {
      onset += consonantOf(word.slice(consonant.start, consonant.end));
      if (consonant === hiding) add(consonant.end, hiddenSound(written, closer));
    }
    if (unit.kind === 'elision') elision = closer.startsWith(LOW_APOSTROPHE) ? 'low' : 'high';
    if (written) {
      add(unit.end, written);
      toneIndex++;
    }
  }

  const last = syllables.at(-1);
  if (last && last.end < word.length) syllables[syllables.length - 1] = { ...last, end: word.length, coda: onset };
  return syllables;
});

type Sound = Pick<Syllable, 'vowel' | 'isNasal' | 'tone' | 'isHidden'>;

const VOICED_UNITS = new Set<Unit['kind']>(['syllable', 'gbarali', 'consonant_cluster', 'nasal_syllable']);

function writtenSound(unit: Unit, nucleus: string, tone: string): Sound | undefined {
  if (!VOICED_UNITS.has(unit.kind)) return undefined;
  return {
    vowel: nucleus.charAt(0) + (nucleus.includes(DOUBLE_DOT) ? DOUBLE_DOT : ''),
    isNasal: unit.kind !== 'nasal_syllable' && nucleus.includes(NASAL_MARK),
    tone,
    isHidden: false,
  };
}

/** A hidden vowel copies the written one, short and oral: low under a short low mark or apostrophe, otherwise high. */
function hiddenSound(written: Sound | undefined, closer: string): Sound {
  const isLow = written ? written.tone === SHORT_LOW : closer.startsWith(LOW_APOSTROPHE);
  return { vowel: written?.vowel ?? '', isNasal: false, tone: isLow ? SHORT_LOW : '', isHidden: true };
}

function consonantOf(onset: string): string {
  const letter = onset.charAt(0);
  if (onset.length === 1) return letter;
  return letter + (Array.from(onset).find((mark) => letter + mark in FOREIGN_SOUNDS) ?? '');
}
