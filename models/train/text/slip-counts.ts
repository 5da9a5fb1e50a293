// Counts what copy editors changed in drafts.
import { addCount, countSpellings } from '../../../server/src/prior/lexicon/spelling-counts.ts';
import { patternOf } from '../../../server/src/prior/pattern.ts';
import { traitsOf } from '../../../server/src/resolution/roughness.ts';
import { toneUses, typingKey, type SlipCounts, type Table } from '../../../server/src/resolution/slip-model.ts';
import { splitWords } from '../../../server/src/script/words.ts';
import type { Line } from './corpus.ts';
import { draftsOf, keptWords, reviewedDraftsOf } from './drafts.ts';
import { fitChoices, type Choice } from './regression.ts';

/** A rarer word that nobody got wrong says nothing that the pooled rates do not. */
const LEAST_USES = 10;
const LEAST_TRAIT_USES = 3;
/** Editors leave either nearly all the words of a line or well under this share. */
const REWRITTEN_BELOW = 0.65;

export function countSlips(lines: readonly Line[]): SlipCounts {
  return {
    typings: typingsIn(lines),
    edited: new Map([...countSpellings(lines)].filter(([, count]) => count > 1)),
    traits: traitsIn(lines),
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
  for (const word of reviewedDraftsOf(lines).flatMap(({ draft, text }) => keptWords(draft, text))) {
    const [right, typed] = [patternOf(word.right), patternOf(word.typed)];
    add(word.right, right, typed);
    for (const [index, use] of toneUses(right).entries()) add(use, right.charAt(index), typed.charAt(index));
  }
  return new Map([...counts].filter(([key, count]) => count >= LEAST_USES || mistyped.has(key)));
}

function traitsIn(lines: readonly Line[]): Table {
  const drafts = draftsOf(lines).map(({ draft, text }) => {
    const untouched = keptWords(draft, text).filter(({ typed, right }) => typed === right);
    return { traits: [...traitsOf(draft)], isRewritten: untouched.length < REWRITTEN_BELOW * splitWords(draft).length };
  });
  const uses = new Map<string, number>();
  for (const trait of drafts.flatMap(({ traits }) => traits)) addCount(uses, trait);
  const common = [...uses.keys()].filter((trait) => uses.get(trait)! >= LEAST_TRAIT_USES);
  const indices = new Map(common.map((trait, index) => [trait, index]));
  const choices = drafts.map(({ traits, isRewritten }): Choice => {
    const features = traits.filter((trait) => indices.has(trait)).map((trait) => [indices.get(trait)!, 1] as const);
    return { options: [features], chosen: isRewritten ? 0 : -1 };
  });
  const weights = fitChoices(choices, { size: common.length, steps: 300, stiffness: 5 });
  return new Map(common.map((trait, index) => [trait, Number(weights[index]!.toFixed(2))]));
}
