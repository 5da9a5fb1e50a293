import { groupBy } from '../../runtime/collections.ts';
import { stripTones } from '../../script/marking.ts';
import { patternOf, type Pattern } from '../pattern.ts';
import { addCount } from './spelling-counts.ts';
import { StringTable, type TrieNode } from './string-table.ts';

/** Indexes canonical spellings by their letters. A value is a total, then each pattern with its count. */
export function spellingsTable(counts: ReadonlyMap<string, number>): StringTable {
  const commonestFirst = [...counts].sort((a, b) => b[1] - a[1]);
  const values = new Map<string, string>();
  for (const [letters, spellings] of groupBy(commonestFirst, ([spelling]) => stripTones(spelling))) {
    const total = spellings.reduce((sum, [, count]) => sum + count, 0);
    values.set(letters, [total, ...spellings.map(([spelling, count]) => `${patternOf(spelling)} ${count}`)].join(','));
  }
  return StringTable.of(values);
}

export function totalAt(table: StringTable, node: TrieNode): number {
  return table.leadingNumberAt(node);
}

/** Adds how often a table has each pattern of these letters. */
export function countPatterns(table: StringTable, letters: string, counts: Map<Pattern, number>): void {
  const value = table.get(letters) ?? '';
  // Splitting would take several times as long, and this runs for each word that is suggested.
  for (let comma = value.indexOf(','); comma >= 0; comma = value.indexOf(',', comma + 1)) {
    const space = value.indexOf(' ', comma);
    addCount(counts, value.slice(comma + 1, space), Number.parseInt(value.slice(space + 1)));
  }
}
