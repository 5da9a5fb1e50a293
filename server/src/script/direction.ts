/** Enough of a text to tell, however long it is. */
const SAMPLE_LENGTH = 2000;

// Arabic runs the same way, and N'Ko borrows its punctuation.
const RIGHT_TO_LEFT = /[\u0600-\u06FF\u07C0-\u07FF]/g;
const LEFT_TO_RIGHT = /[A-Za-z\u00C0-\u02AF\u0370-\u052F]/g;

/** Whether a text that holds N'Ko should read right to left, whichever script its first word is in. */
export function isMostlyNko(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH);
  const others = sample.match(LEFT_TO_RIGHT)?.length ?? 0;
  if (others === 0) return sample.search(RIGHT_TO_LEFT) >= 0;
  return sample.length - sample.replace(RIGHT_TO_LEFT, '').length >= others;
}
