import { t } from '@vscode/l10n';
import type { Lexicon } from '../prior/prior.ts';
import type { Finding, RuleInfo } from '../rules/rule.ts';
import type { Word } from '../script/words.ts';
import { withReading } from './phrases.ts';

const MAX_SUGGESTIONS = 3;

export const unknownWord: RuleInfo = {
  id: 'unknown-word',
  severity: 'info',
  description: 'The word list has no word with these letters, under any tones.',
  hasSafeFix: false,
  needsFinishedWord: true,
};

/** The message and the near spellings are worked out when first read: an editor shows few of them. */
export class UnknownWordFinding implements Finding {
  readonly rule = unknownWord.id;
  readonly start: number;
  readonly end: number;
  readonly #word: string;
  readonly #lexicon: Lexicon;
  #message: string | undefined;
  #suggestions: string[] | undefined;

  constructor(word: Word, lexicon: Lexicon) {
    this.start = word.start;
    this.end = word.end;
    this.#word = word.text;
    this.#lexicon = lexicon;
  }

  get message(): string {
    return (this.#message ??= t('{word} is not in the word list.', { word: withReading(this.#word) }));
  }

  get suggestions(): readonly string[] {
    return (this.#suggestions ??= this.#lexicon.nearSpellings(this.#word, MAX_SUGGESTIONS));
  }
}
