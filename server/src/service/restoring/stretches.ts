import { opennessOf } from '../../prior/prior.ts';
import { groupBy } from '../../runtime/collections.ts';
import type { Word } from '../../script/words.ts';
import type { Target } from './guess.ts';

const CORE_WORDS = 4096;
/** More context than the prior heeds. */
const MARGIN_WORDS = 64;

/** A target whose text, and `openWords`, start at some word of its segment. */
export interface Stretch extends Target {
  readonly firstIndex: number;
}

/** Cuts up a very long target, whose predictions would all be held at once, at several hundred bytes a word. */
export function stretchesOf(target: Target, words: readonly Word[]): Stretch[] {
  if (words.length <= CORE_WORDS) return [{ ...target, firstIndex: 0 }];
  const { segment } = target;
  const isOpen = opennessOf(target);
  return Array.from(
    groupBy(target.indices, (index) => index - (index % CORE_WORDS)),
    ([core, indices]) => {
      const firstIndex = Math.max(0, core - MARGIN_WORDS);
      const end = Math.min(words.length, core + CORE_WORDS + MARGIN_WORDS);
      const text = segment.text.slice(words[firstIndex - 1]?.end, words[end]?.start);
      const openWords = [...Array(end - firstIndex).keys()].filter((at) => isOpen(firstIndex + at));
      return { segment, indices, firstIndex, text, openWords };
    },
  );
}
