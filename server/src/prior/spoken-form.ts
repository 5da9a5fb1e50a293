// One view of a Manding word that its standard spelling and a recogniser's share, so that both find the same
// lexicon entries and the same weights.
import { NASAL_MARK, SHORT_LOW, SYLLABIC_N } from '../script/inventory.ts';
import { registerOf, TONES } from '../script/tones.ts';
import { toneAt, type Pattern } from './pattern.ts';
import type { Habits } from './prior.ts';

export interface SpokenSyllable {
  /** The same in either spelling. */
  readonly sound: string;
  /** The part of the word that spells it. */
  readonly written: string;
  /** Which of the word's written vowels takes its mark. Absent for a vowel that gbarali hides. */
  readonly bearer: number | undefined;
  /** The vowel is written twice, as recognisers write a long one; the second letter takes the mark. */
  readonly isDoubled: boolean;
  /** The vowel's nasality is written as the letter n. */
  readonly hasNasalLetter: boolean;
  /** No letter follows the vowel, so it may take any of the eight tones. */
  readonly endsWord: boolean;
}

const LOW = TONES.indexOf(SHORT_LOW);

// Onset, vowel, its double, its marks, an n that starts no syllable, and the consonants that end the word.
const SYLLABLE =
  /([^\u07CA-\u07D0\u07D2]*)(?:([\u07CA-\u07D0])(\2)?([\u07F2\u07F3]*)(?:(?<!\u07F2)(\u07E3)(?![\u07CA-\u07D1\u07F4\u07F5]))?|\u07D2)([^\u07CA-\u07D0\u07D2]*$)?/y;
const PLAIN_SYLLABLE = /[^\u07CA-\u07D0\u07D2]*[\u07CA-\u07D0\u07D2][\u07F2\u07F3]*(?:[^\u07CA-\u07D0\u07D2]*$)?/gy;
const ENDS_IN_VOWEL = /[\u07CA-\u07D0\u07D2][\u07F2\u07F3]*$/;
const GBARALI = /^(.*[\u07D3-\u07EA][\u07EB-\u07F3]*)([\u07D3-\u07EA][\u07EB-\u07F3]*)$/;

const HOMOPHONES: Record<string, string> = { '\u07E0': '\u07E3', '\u07E7': '\u07E2', '\u07F5': '\u07F4' };
const HOMOPHONE = /[\u07E0\u07E7\u07F5]/g;

/** Takes apart the canonical, toneless letters of a word. A word with no vowel is one syllable, with no bearer. */
export function spokenSyllables(letters: string, habits: Habits): SpokenSyllable[] {
  const syllables = habits === 'manding' ? mandingSyllables(letters) : plainSyllables(letters);
  return syllables.length > 0 ? syllables : [unwrittenSyllable(letters, '')];
}

function plainSyllables(letters: string): SpokenSyllable[] {
  return (letters.match(PLAIN_SYLLABLE) ?? []).map((written, bearer, all) => ({
    sound: written,
    written,
    bearer,
    isDoubled: false,
    hasNasalLetter: false,
    endsWord: bearer === all.length - 1 && ENDS_IN_VOWEL.test(written),
  }));
}

function mandingSyllables(letters: string): SpokenSyllable[] {
  const syllables: SpokenSyllable[] = [];
  let bearer = -1;
  SYLLABLE.lastIndex = 0;
  for (let match = SYLLABLE.exec(letters); match; match = SYLLABLE.exec(letters)) {
    const [whole, cluster = '', vowel, double, marks = '', nasalLetter, coda] = match;
    const contracted = vowel && cluster.length > 1 ? GBARALI.exec(cluster) : null;
    const [, hiddenOnset = '', onset = cluster] = contracted ?? [];
    if (contracted) syllables.push(unwrittenSyllable(hiddenOnset, vowel!));
    bearer += double ? 2 : 1;
    syllables.push({
      sound: soundOf(onset + (vowel ?? SYLLABIC_N) + (nasalLetter ? NASAL_MARK : '') + marks + (coda ?? '')),
      written: whole.slice(hiddenOnset.length),
      bearer,
      isDoubled: double !== undefined,
      hasNasalLetter: nasalLetter !== undefined,
      endsWord: SYLLABLE.lastIndex === letters.length && !coda,
    });
  }
  return syllables;
}

export function soundsOf(syllables: readonly SpokenSyllable[]): string {
  return syllables.reduce((sounds, syllable) => sounds + syllable.sound, '');
}

/** From one tone for each written vowel to one for each spoken syllable. */
export function spokenPattern(syllables: readonly SpokenSyllable[], written: Pattern): Pattern {
  return syllables
    .map(({ bearer, isDoubled }, index) => {
      if (bearer !== undefined) return toneAt(written, bearer) || (isDoubled ? toneAt(written, bearer - 1) : 0);
      // A hidden vowel copies the level of the next.
      const next = syllables[index + 1]?.bearer;
      return next !== undefined && registerOf(TONES[toneAt(written, next)]!) === 'low' ? LOW : 0;
    })
    .join('');
}

function unwrittenSyllable(onset: string, vowel: string): SpokenSyllable {
  return {
    sound: soundOf(onset + vowel),
    written: onset,
    bearer: undefined,
    isDoubled: false,
    hasNasalLetter: false,
    endsWord: false,
  };
}

/** Puts the usual letter for each that a recogniser cannot tell from it. */
export function soundOf(letters: string): string {
  return letters.replace(HOMOPHONE, (letter) => HOMOPHONES[letter]!);
}
