import { TONE_BEARERS } from '../script/inventory.ts';
import { TIMBRE_MARKS } from '../script/timbre.ts';
import { FOREIGN_MARKS } from './clusters.ts';
import { foreignCombiningMark } from './foreign-combining-mark.ts';
import type { Finding } from './rule.ts';
import { findStructural, STRUCTURAL_RULES } from './structural.ts';

const FOREIGN_MARK = new RegExp(`[${FOREIGN_MARKS}]`);

/** As `findStructural`, for sound code. That is not Manding, so only malformed marks count, and timbre marks are none. */
export function findInSoundCode(texts: readonly string[], enabled: ReadonlySet<string>): (readonly Finding[])[] {
  const rules = STRUCTURAL_RULES.filter(({ id, severity }) => severity === 'error' && enabled.has(id));
  return findStructural(texts, new Set(rules.map(({ id }) => id))).map((findings, index) =>
    findings.filter(
      ({ rule, start, end }) => rule !== foreignCombiningMark.id || !hasOnlyTimbre(texts[index]!.slice(start, end)),
    ),
  );
}

/** Whether every foreign mark is a timbre mark on a vowel, with at most one for each quality. */
function hasOnlyTimbre(text: string): boolean {
  const withoutTimbre = (cluster: string): string =>
    Object.values(TIMBRE_MARKS).reduce((rest, marks) => rest.replace(new RegExp(`[${marks}]`), ''), cluster);
  return !FOREIGN_MARK.test(text.replace(new RegExp(`[${TONE_BEARERS}]\\p{M}+`, 'gu'), withoutTimbre));
}
