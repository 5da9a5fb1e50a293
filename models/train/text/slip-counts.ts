// Counts what copy editors changed in drafts.
import { addCount, countSpellings } from '../../../server/src/prior/lexicon/spelling-counts.ts';
import { patternOf } from '../../../server/src/prior/pattern.ts';
import { toneUses, typingKey, type SlipCounts, type Table } from '../../../server/src/resolution/slip-model.ts';
import { groupBy, sum } from '../../../server/src/runtime/collections.ts';
import { canonical, splitWords } from '../../../server/src/script/words.ts';
import type { Line } from './corpus.ts';
import { draftsOf, keptWords } from './drafts.ts';

/** A rarer word that nobody got wrong says nothing that the pooled rates do not. */
const LEAST_USES = 10;
const LEAST_COMPANY_USES = 3;
/** The usual share of changes counts for this many uses of a single word. */
const USUAL_USES = 8;

export function countSlips(lines: readonly Line[]): SlipCounts {
  return {
    typings: typingsIn(lines),
    edited: new Map([...countSpellings(lines)].filter(([, count]) => count > 1)),
    company: companyIn(lines),
  };
}

function typingsIn(lines: readonly Line[]): Table {
  const counts = new Map<string, number>();
  const mistyped = new Set<string>();
  function add(meant: string, right: string, typed: string): void {
    addCount(counts, meant);
    if (typed === right) return;
    addCount(counts, typingKey(meant, typed));
    mistyped.add(meant).add(typingKey(meant, typed));
  }
  for (const word of draftsOf(lines).flatMap(({ draft, text }) => keptWords(draft, text))) {
    const [right, typed] = [patternOf(word.right), patternOf(word.typed)];
    add(word.right, right, typed);
    for (const [index, use] of toneUses(right).entries()) add(use, right.charAt(index), typed.charAt(index));
  }
  return new Map([...counts].filter(([key, count]) => count >= LEAST_USES || mistyped.has(key)));
}

function companyIn(lines: readonly Line[]): Table {
  const uses = draftsOf(lines).flatMap(({ draft, text }) => {
    const words = splitWords(draft);
    const untouched = new Set(
      keptWords(draft, text).flatMap(({ index, typed, right }) => (typed === right ? index : [])),
    );
    return words.map((word, index) => ({
      spelling: canonical(word.text),
      changedAround: words.length > 1 ? 1 - (untouched.size - Number(untouched.has(index))) / (words.length - 1) : 0,
    }));
  });
  const changedIn = (some: typeof uses): number => sum(some.map((use) => use.changedAround));
  const usual = changedIn(uses) / uses.length;
  return new Map(
    [...groupBy(uses, (use) => use.spelling)]
      .filter(([, own]) => own.length >= LEAST_COMPANY_USES)
      .map(([spelling, own]) => {
        const share = (changedIn(own) + usual * USUAL_USES) / (own.length + USUAL_USES);
        return [spelling, Number((logOdds(share) - logOdds(usual)).toFixed(2))];
      }),
  );
}

function logOdds(share: number): number {
  return Math.log(share / (1 - share));
}
