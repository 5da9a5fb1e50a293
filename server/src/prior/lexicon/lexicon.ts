import { canonical, lettersOf } from '../../script/words.ts';
import { patternOf, withPattern, type Pattern } from '../pattern.ts';
import type { Lexicon, Spelling } from '../prior.ts';
import { soundsOf, spokenSyllables } from '../spoken-form.ts';
import { readingsIn, type Readings } from './readings.ts';
import { standardSpelling } from './respell.ts';
import { hasLettersOf, wordsNear, wordsStarting, type Match } from './search.ts';
import { addCount } from './spelling-counts.ts';
import { patternsIn, totalIn } from './spellings.ts';
import type { StringTable } from './string-table.ts';

/** Each table is fetched when a question first needs it. Where there are several, their counts add up. */
export interface LexiconTables {
  readonly spellings: readonly (() => StringTable)[];
  /** None where Manding spelling habits do not hold. */
  readonly readings: readonly (() => StringTable)[];
  readonly glosses?: () => StringTable;
}

export function lexiconOf(tables: LexiconTables): Lexicon {
  const valuesOf = (letters: string): (string | undefined)[] => tables.spellings.map((table) => table().get(letters));
  const readings: Readings = (sounds) => tables.readings.flatMap((table) => readingsIn(table())(sounds));

  function timesSeen(word: string): number {
    return valuesOf(lettersOf(word)).reduce((total, value) => total + totalIn(value), 0);
  }

  function patternsOf(letters: string): [Pattern, number][] {
    const counts = new Map<Pattern, number>();
    for (const [pattern, count] of valuesOf(letters).flatMap(patternsIn)) addCount(counts, pattern, count);
    return [...counts].sort((a, b) => b[1] - a[1]);
  }

  function spellingsOf(word: string): Spelling[] {
    const total = timesSeen(word);
    return patternsOf(lettersOf(word)).map(([pattern, count]) => ({
      text: withPattern(word, pattern),
      probability: count / total,
    }));
  }

  /** The best matches, each under the tones that were typed if it has them, and otherwise under its commonest. */
  function spelled(matches: readonly Match[], typed: Pattern | undefined, limit: number): string[] {
    const best = new Set(matches.toSorted((a, b) => b.score - a.score).map((match) => match.letters));
    return [...best].slice(0, limit).map((letters) => {
      const patterns = patternsOf(letters).map(([pattern]) => pattern);
      return withPattern(letters, patterns.find((pattern) => pattern === typed) ?? patterns[0]!);
    });
  }

  return {
    // Nearly every word is typed in its canonical form, which is slow to make.
    knows: (word) => tables.spellings.some((table) => hasLettersOf(table(), word)) || timesSeen(word) > 0,
    timesSeen,
    spellingsOf,
    nearSpellings(word, limit) {
      const letters = lettersOf(word);
      const alike = readings(soundsOf(spokenSyllables(letters, 'manding')))
        // Readings include the corpus's malformed words, which are not to be offered.
        .filter((reading) => timesSeen(reading.letters) > 0)
        .map(soundAlike);
      const near = tables.spellings.flatMap((table) => wordsNear(table(), letters));
      const others = [...alike, ...near].filter((match) => match.letters !== letters);
      return spelled(others, patternOf(word), limit);
    },
    completions(prefix, limit) {
      const matches = tables.spellings.flatMap((table) => wordsStarting(table(), lettersOf(prefix)));
      return spelled(matches, undefined, limit);
    },
    glossOf: (word) => tables.glosses?.().get(canonical(word)),
    standardSpelling: (word) => (tables.readings.length > 0 ? standardSpelling(word, readings) : word),
  };
}

/** A word that sounds the same is a likelier target than any that is a slip away. */
function soundAlike({ letters, count }: { letters: string; count: number }): Match {
  return { letters, score: count * 1e6 };
}
