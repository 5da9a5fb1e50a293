import { stripTones } from '../../script/marking.ts';
import { patternOf, type Pattern } from '../pattern.ts';
import type { Habits } from '../prior.ts';
import { soundsOf, spokenPattern, spokenSyllables } from '../spoken-form.ts';
import { StringTable } from './string-table.ts';

/** A known spelling, as it is spoken. */
export interface Reading {
  readonly letters: string;
  /** One tone for each spoken syllable. */
  readonly pattern: Pattern;
  readonly count: number;
}

/** The known words that sound like this but for their tones and vowel lengths, commonest first. */
export type Readings = (sounds: string) => readonly Reading[];

export function readingsIn(table: StringTable): Readings {
  return (sounds) =>
    (table.get(sounds)?.split(',') ?? []).map((row) => {
      const [pattern, count, letters = sounds] = row.split(' ');
      return { letters, pattern: pattern!, count: Number(count) };
    });
}

/** Indexes canonical spellings, given with their counts, by their sounds. */
export function readingsTable(counts: ReadonlyMap<string, number>, habits: Habits): StringTable {
  const rows = new Map<string, string>();
  for (const [spelling, count] of [...counts].sort((a, b) => b[1] - a[1])) {
    const letters = stripTones(spelling);
    const syllables = spokenSyllables(letters, habits);
    const sounds = soundsOf(syllables);
    const row = `${spokenPattern(syllables, patternOf(spelling))} ${count}${letters === sounds ? '' : ` ${letters}`}`;
    rows.set(sounds, rows.has(sounds) ? `${rows.get(sounds)!},${row}` : row);
  }
  return StringTable.of(rows);
}
