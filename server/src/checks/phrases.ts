import { toLatin } from '../script/latin.ts';

/** A word with its Latin reading, since marks are hard to tell apart at the size of a message. */
export function withReading(word: string): string {
  return `${word} (${toLatin(word)})`;
}
