import { groupBy } from '../../runtime/collections.ts';
import { stripTones } from '../../script/marking.ts';
import { patternOf, type Pattern } from '../pattern.ts';
import { StringTable } from './string-table.ts';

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

export function totalIn(value: string | undefined): number {
  return value === undefined ? 0 : Number.parseInt(value);
}

export function patternsIn(value: string | undefined): [Pattern, number][] {
  return (value?.split(',').slice(1) ?? []).map((row) => {
    const [pattern, count] = row.split(' ');
    return [pattern!, Number(count)];
  });
}
