import { contractGbarali } from '../../script/gbarali.ts';
import { NASAL_MARK } from '../../script/inventory.ts';
import { stripTones } from '../../script/marking.ts';
import { canonical } from '../../script/words.ts';
import { patternOf, withPattern, type Pattern } from '../pattern.ts';
import { soundsOf, spokenPattern, spokenSyllables, type SpokenSyllable } from '../spoken-form.ts';
import type { Reading, Readings } from './readings.ts';

/** Consonants that have a twin of the same sound. */
const TWINNED = /[\u07E0\u07E2\u07E3\u07E7](?=[\u07CA-\u07D0\u07F4\u07F5])|[\u07F4\u07F5]/;

/** The lexicon's letters for a word of this sound and these tones, or else the letters that the rules give. */
export function standardSpelling(word: string, readings: Readings): string {
  const spelling = canonical(word);
  const letters = stripTones(spelling);
  const syllables = spokenSyllables(letters, 'manding');
  // No recogniser hides a vowel.
  if (syllables.some((syllable) => syllable.bearer === undefined)) return word;

  const pattern = spokenPattern(syllables, patternOf(spelling));
  const known = likeliestLetters(readings(soundsOf(syllables)), pattern, letters);
  const standard = known === undefined ? contractGbarali(shortened(syllables, pattern)) : spelledAs(known, pattern);
  return standard === spelling ? word : standard;
}

function likeliestLetters(readings: readonly Reading[], pattern: Pattern, typed: string): string | undefined {
  const alike = readings.filter((reading) => isAlike(reading.pattern, pattern));
  // Which twin is right depends on the neighbouring word, so the typed one stands if any reading has it.
  const twin = TWINNED.exec(typed)?.[0];
  return (alike.find((reading) => TWINNED.exec(reading.letters)?.[0] === twin) ?? alike[0])?.letters;
}

/** A final high tone is unmarked or marked by the grammar of the phrase, and is spelled the same either way. */
function isAlike(a: Pattern, b: Pattern): boolean {
  return a.replace(/1$/, '0') === b.replace(/1$/, '0');
}

function spelledAs(letters: string, pattern: Pattern): string {
  const tones = spokenSyllables(letters, 'manding').map(({ bearer, isDoubled }, index) =>
    bearer === undefined ? '' : (isDoubled ? '0' : '') + pattern.charAt(index),
  );
  return withPattern(letters, tones.join(''));
}

/** One letter for a long vowel, and the nasal mark for n. */
function shortened(syllables: readonly SpokenSyllable[], pattern: Pattern): string {
  const letters = syllables.map(({ written, isDoubled, hasNasalLetter }) => {
    const single = isDoubled ? written.replace(/([\u07CA-\u07D0])\1/, '$1') : written;
    return hasNasalLetter ? single.replace(/([\u07CA-\u07D0])(\u07F3?)\u07E3/, `$1${NASAL_MARK}$2`) : single;
  });
  return withPattern(letters.join(''), pattern);
}
