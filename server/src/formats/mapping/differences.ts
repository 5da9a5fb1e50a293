import type { Edit } from '../../script/span.ts';

const MARKS = /\p{M}*/uy;
const TOKEN = /\s+|\S+/g;

/**
 * The parts of `before` that must change to give `after`, in order. Words are paired with words and letters with
 * letters, in linear time, so that a change of tones touches marks only and markup between letters keeps its place.
 */
export function differences(before: string, after: string): Edit[] {
  const oldTokens = before.match(TOKEN) ?? [];
  const newTokens = after.match(TOKEN) ?? [];
  if (oldTokens.length !== newTokens.length) return withinWord(before, after, 0);
  let offset = 0;
  return oldTokens.flatMap((token, index) => {
    offset += token.length;
    return withinWord(token, newTokens[index]!, offset - token.length);
  });
}

function withinWord(before: string, after: string, offset: number): Edit[] {
  const edits: Edit[] = [];
  const compare = (oldPart: string, newPart: string, at: number): void => {
    if (oldPart !== newPart) edits.push(withoutCommonEnds(oldPart, newPart, offset + at));
  };
  let oldAt = 0;
  let newAt = 0;
  while (oldAt < before.length && before.codePointAt(oldAt) === after.codePointAt(newAt)) {
    const oldEnd = endOfLetter(before, oldAt);
    const newEnd = endOfLetter(after, newAt);
    compare(before.slice(oldAt, oldEnd), after.slice(newAt, newEnd), oldAt);
    oldAt = oldEnd;
    newAt = newEnd;
  }
  compare(before.slice(oldAt), after.slice(newAt), oldAt);
  return edits;
}

/** The offset after the character at `start` and its marks. */
function endOfLetter(text: string, start: number): number {
  MARKS.lastIndex = start + (text.codePointAt(start)! > 0xffff ? 2 : 1);
  MARKS.test(text);
  return MARKS.lastIndex;
}

function withoutCommonEnds(before: string, after: string, offset: number): Edit {
  const shorter = Math.min(before.length, after.length);
  let head = 0;
  while (head < shorter && before[head] === after[head]) head++;
  if (splitsPair(before, head)) head--;
  let tail = 0;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  if (tail > 0 && splitsPair(before, before.length - tail)) tail--;
  return { start: offset + head, end: offset + before.length - tail, text: after.slice(head, after.length - tail) };
}

function splitsPair(text: string, offset: number): boolean {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}
