// What the two rules on a mark over the wrong kind of letter have in common.
import { CONSONANTS, FOREIGN_SOUNDS, TONE_BEARERS, TONE_CHARACTERS, VOWELS } from '../script/inventory.ts';
import { clusterEndingAt, clusterStartingAt, remark, withoutMarks, type Cluster } from './clusters.ts';
import type { Fix } from './structural-rule.ts';
import { wordGoesOn } from './surroundings.ts';

/** The different tone marks on a cluster. */
export function tonesOn({ marks }: Cluster): string[] {
  return [...new Set(marks)].filter((mark) => TONE_CHARACTERS.includes(mark));
}

/** The tone marks on a letter that bears no tone, but for one that makes it a foreign letter. */
export function strayTonesOn(cluster: Cluster): string[] {
  if (TONE_BEARERS.includes(cluster.base)) return [];
  const tones = tonesOn(cluster);
  const foreignMark = tones.find((tone) => cluster.base + tone in FOREIGN_SOUNDS);
  return tones.filter((tone) => tone !== foreignMark);
}

/** Fixes for marks that belong on a vowel: move them to a neighbour, delete them, or supply the missing vowel. */
export function fixesForStrayMarks(text: string, cluster: Cluster, strays: readonly string[]): Fix[] {
  const deletion = withoutMarks(cluster, strays);
  const next = clusterStartingAt(text, cluster.end);
  const moves = [next, clusterEndingAt(text, cluster.start)].flatMap((vowel) =>
    vowel && hasRoomFor(vowel, strays) ? [[deletion, remark(vowel, inOrder([...vowel.marks, ...strays]))]] : [],
  );
  if (!CONSONANTS.includes(cluster.base) || (next && VOWELS.includes(next.base))) return [...moves, deletion];
  const supplied = Array.from(VOWELS, (vowel) => ({
    ...deletion,
    text: deletion.text + vowel + inOrder(strays).join(''),
  }));
  return wordGoesOn(text, cluster.end) ? [deletion, ...moves, ...supplied] : [...supplied, ...moves, deletion];
}

/** Whether a cluster is a vowel that could take these marks and stay sound. */
export function hasRoomFor(cluster: Cluster, marks: readonly string[]): boolean {
  return (
    VOWELS.includes(cluster.base) &&
    !marks.some((mark) => cluster.marks.includes(mark)) &&
    tonesOn({ ...cluster, marks: [...cluster.marks, ...marks] }).length <= 1
  );
}

/** The tone goes last on a vowel. */
export function inOrder(marks: readonly string[]): string[] {
  return marks.toSorted((a, b) => Number(TONE_CHARACTERS.includes(a)) - Number(TONE_CHARACTERS.includes(b)));
}
