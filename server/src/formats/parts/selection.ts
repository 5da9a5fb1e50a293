import { containsNko } from '../../script/words.ts';
import type { ReadContext } from '../format.ts';

/** Whether a decoded text is worth a segment. */
export function isWanted(context: ReadContext, text: string): boolean {
  return context.anyScript ? /\S/.test(text) : containsNko(text);
}
