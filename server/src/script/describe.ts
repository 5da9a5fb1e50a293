import { t } from '@vscode/l10n';
import { FLOATING_LOW } from './latin-letters.ts';
import { toLatin } from './latin.ts';
import { describeCharacter } from './names.ts';
import { syllablesOf, type Syllable } from './syllables.ts';
import { hasFloatingLow, toneClassOf, type ToneClass } from './tones.ts';

/** A syllable for someone who cannot make out its marks. All of it is plain text. */
export interface SyllableDescription {
  /** As it is written in the word. */
  readonly text: string;
  readonly latin: string;
  /** Such as "long high, then a floating low". */
  readonly tone: string;
  /** How the tone is written, such as "short low tone mark (U+07EC)" or "no mark". */
  readonly mark: string;
  /** Whole sentences on elision, if there is any. */
  readonly notes: readonly string[];
}

export function describeSyllables(word: string): SyllableDescription[] {
  return syllablesOf(word).map((syllable) => {
    const text = word.slice(syllable.start, syllable.end);
    const floats = syllable.isFinal && hasFloatingLow(word, syllable.tone);
    const spoken = syllable.isHidden ? text + syllable.vowel + syllable.tone : text;
    const tone = describeTone(syllable.tone);
    return {
      text,
      latin: toLatin(syllable.vowel ? spoken : text).replace(FLOATING_LOW, '') + (floats ? FLOATING_LOW : ''),
      tone: floats ? t('{tone}, then a floating low', { tone }) : tone,
      mark: describeMark(syllable),
      notes: syllable.elision ? [describeElision(syllable.elision)] : [],
    };
  });
}

/** What a mark, or the lack of one, sounds like. The falling mark is a long high that a floating low pulls down. */
function describeTone(tone: string): string {
  return TONE_WORDS[tone]?.() ?? t('short high');
}

const TONE_WORDS: Readonly<Record<string, () => string>> = {
  '\u07EC': () => t('short low'),
  '\u07ED': () => t('short rising'),
  '\u07EE': () => t('long high'),
  '\u07EF': () => t('long high'),
  '\u07F0': () => t('long low'),
  '\u07F1': () => t('long rising'),
};

/** The melody of a word, one group for each spoken syllable, as in `L.H(L)`. A long vowel has a colon. */
export function tonePatternOf(word: string): string {
  const levels = syllablesOf(word).map(
    ({ tone, length, isFinal }) =>
      LEVELS[toneClassOf(tone)] + (length === 'long' ? ':' : '') + (isFinal && hasFloatingLow(word, tone) ? '(L)' : ''),
  );
  // French writes B, for "bas".
  return levels.join('.').replaceAll('L', t('L'));
}

const LEVELS: Readonly<Record<ToneClass, string>> = { unmarked: 'H', high: 'H', falling: 'H', low: 'L', rising: 'LH' };

function describeMark({ isHidden, tone }: Syllable): string {
  if (isHidden) return t('vowel hidden by gbarali');
  return tone ? describeCharacter(tone) : t('no mark');
}

function describeElision(tone: 'high' | 'low'): string {
  return tone === 'high' ? t('The elided vowel is high.') : t('The elided vowel is low.');
}
