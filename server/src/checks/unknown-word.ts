import { t } from '@vscode/l10n';
import type { Lexicon } from '../prior/prior.ts';
import type { Finding, RuleInfo } from '../rules/rule.ts';
import { memoize } from '../runtime/memoize.ts';
import { lettersOf, wordsWhere, type Word } from '../script/words.ts';
import { withReading } from './phrases.ts';

const MAX_SUGGESTIONS = 3;

export const unknownWord: RuleInfo = {
  id: 'unknown-word',
  severity: 'info',
  description: 'The word list has no word with these letters, under any tones.',
  hasSafeFix: false,
  needsFinishedWord: true,
};

/** Finds the words of a text that the lexicon lacks, and whose letters are not among the accepted ones. */
export function unknownWordFinder(lexicon: Lexicon, accepted: ReadonlySet<string>): (text: string) => Finding[] {
  const isUnknown = (word: string): boolean =>
    !lexicon.knows(word) && (accepted.size === 0 || !accepted.has(lettersOf(word)));
  // A text comes back to its names and terms again and again.
  const nearSpellings = memoize((word) => lexicon.nearSpellings(word, MAX_SUGGESTIONS));
  return (text) => wordsWhere(text, isUnknown).map((word) => new UnknownWordFinding(word, nearSpellings));
}

/** The message and the near spellings are worked out when they are read: an editor shows few of them. */
class UnknownWordFinding implements Finding {
  readonly rule = unknownWord.id;
  readonly start: number;
  readonly end: number;
  readonly #word: string;
  readonly #nearSpellings: (word: string) => readonly string[];
  #message: string | undefined;

  constructor(word: Word, nearSpellings: (word: string) => readonly string[]) {
    this.start = word.start;
    this.end = word.end;
    this.#word = word.text;
    this.#nearSpellings = nearSpellings;
  }

  get message(): string {
    return (this.#message ??= t('{word} is not in the word list.', { word: withReading(this.#word) }));
  }

  get suggestions(): readonly string[] {
    return this.#nearSpellings(this.#word);
  }
}
