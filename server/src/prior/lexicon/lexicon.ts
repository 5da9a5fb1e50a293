import { memoize, once } from '../../runtime/memoize.ts';
import { canonical, lettersOf } from '../../script/words.ts';
import { patternOf, withPattern, type Pattern } from '../pattern.ts';
import type { Lexicon, Spelling } from '../prior.ts';
import { soundsOf, spokenSyllables } from '../spoken-form.ts';
import { readingsIn, type Readings } from './readings.ts';
import { standardSpelling } from './respell.ts';
import { hasLettersOf, wordsNear, wordsStarting, type Match } from './search.ts';
import { countPatterns, totalAt } from './spellings.ts';
import { ROOT, type StringTable } from './string-table.ts';

/** The words that are most often doubted are common ones, with dozens of patterns to read. */
const CACHED_PATTERNS = 2000;

/** Each table is fetched when a question first needs it. Where there are several, their counts add up. */
export interface LexiconTables {
  readonly spellings: readonly (() => StringTable)[];
  /** None where Manding spelling habits do not hold. */
  readonly readings: readonly (() => StringTable)[];
  readonly glosses?: () => StringTable;
}

export function lexiconOf(tables: LexiconTables): Lexicon {
  const spellingTables = once(() => tables.spellings.map((table) => table()));
  const readingsByTable = once(() => tables.readings.map((table) => readingsIn(table())));
  const readings: Readings = (sounds) => readingsByTable().flatMap((readingsOf) => readingsOf(sounds));

  function timesSeen(word: string): number {
    const letters = lettersOf(word);
    return spellingTables().reduce((total, table) => total + totalAt(table, table.descend(ROOT, letters)), 0);
  }

  function patternsOf(letters: string): Map<Pattern, number> {
    const counts = new Map<Pattern, number>();
    for (const table of spellingTables()) countPatterns(table, letters, counts);
    return counts;
  }

  function spellingsOf(word: string): Spelling[] {
    const total = timesSeen(word);
    return [...patternsOf(lettersOf(word))]
      .sort((a, b) => b[1] - a[1])
      .map(([pattern, count]) => ({ text: withPattern(word, pattern), probability: count / total }));
  }

  /** Known letters under the tones that were typed if they take them, and otherwise under their commonest. */
  function spelled(letters: string, typed?: Pattern): string {
    const counts = patternsOf(letters);
    return withPattern(letters, typed !== undefined && counts.has(typed) ? typed : commonest(counts));
  }

  return {
    // Nearly every word is typed in its canonical form, which is slow to make.
    knows: (word) =>
      spellingTables().some((table) => hasLettersOf(table, word)) || (canonical(word) !== word && timesSeen(word) > 0),
    timesSeen,
    spellingsOf,
    patternsOf: memoize((word) => patternsOf(lettersOf(word)), CACHED_PATTERNS),
    nearSpellings(word, limit) {
      const letters = lettersOf(word);
      const matches = readings(soundsOf(spokenSyllables(letters, 'manding')))
        // Readings include the corpus's malformed words, which are not to be offered.
        .filter((reading) => timesSeen(reading.letters) > 0)
        .map(soundAlike);
      for (const table of spellingTables()) matches.push(...wordsNear(table, letters));
      const others = matches.filter((match) => match.letters !== letters);
      const typed = patternOf(word);
      return best(others, limit).map((near) => spelled(near, typed));
    },
    completions(prefix, limit) {
      const matches = spellingTables().flatMap((table) => wordsStarting(table, lettersOf(prefix)));
      return best(matches, limit).map((letters) => spelled(letters));
    },
    glossOf: (word) => tables.glosses?.().get(canonical(word)),
    standardSpelling: (word) => (tables.readings.length > 0 ? standardSpelling(word, readings) : word),
  };
}

/** A word that sounds the same is a likelier target than any that is a slip away. */
function soundAlike({ letters, count }: { letters: string; count: number }): Match {
  return { letters, score: count * 1e6 };
}

/** The letters of the best matches, each once. */
function best(matches: Match[], limit: number): string[] {
  const chosen: string[] = [];
  for (const { letters } of matches.sort((a, b) => b.score - a.score)) {
    if (chosen.length === limit) break;
    if (!chosen.includes(letters)) chosen.push(letters);
  }
  return chosen;
}

function commonest(counts: ReadonlyMap<Pattern, number>): Pattern {
  let commonest = '';
  let most = 0;
  counts.forEach((count, pattern) => {
    if (count > most) [commonest, most] = [pattern, count];
  });
  return commonest;
}
