import { cycleTone, setTone } from '../../script/typing.ts';
import { changeText, type Change, type TextChange } from '../document/change.ts';
import type { Document } from '../document/document.ts';

/**
 * Gives the vowel at each caret a tone: a mark, `''` for none, or the `next` or `previous` one that it can bear.
 * Undefined if no caret is at a vowel.
 */
export function retone(document: Document, sourceOffsets: readonly number[], tone: string): Change | undefined {
  const bySourceOffset = new Map<number, TextChange>();
  for (const offset of sourceOffsets) {
    const place = document.placeAt(offset);
    if (!place) continue;
    const { segment, start: caret } = place;
    const isCycle = tone === 'next' || tone === 'previous';
    const edit = isCycle
      ? cycleTone(segment.text, caret, tone === 'next' ? 1 : -1)
      : setTone(segment.text, caret, tone);
    if (!edit) continue;
    const vowel = { segment, ...edit };
    for (const twin of [vowel, ...document.twins.mirrorsOf(vowel)]) {
      bySourceOffset.set(twin.segment.source.rangeOf(twin).start, { ...twin, text: edit.text });
    }
  }
  return bySourceOffset.size > 0 ? changeText([...bySourceOffset.values()]) : undefined;
}
