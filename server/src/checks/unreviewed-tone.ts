import { t } from '@vscode/l10n';
import type { Finding, RuleInfo } from '../rules/rule.ts';
import { formatProbability } from '../runtime/probability.ts';
import type { Word } from '../script/words.ts';
import { withReading } from './phrases.ts';

export const unreviewedTone: RuleInfo = {
  id: 'unreviewed-tone',
  severity: 'info',
  description: 'The tones of the word are a guess that nobody has accepted or changed yet.',
  hasSafeFix: false,
  needsFinishedWord: false,
};

/** The message is worked out when read: a restored file has thousands of these, and an editor shows few. */
export class UnreviewedFinding implements Finding {
  readonly rule = unreviewedTone.id;
  readonly start: number;
  readonly end: number;
  readonly suggestions = [];
  readonly #word: string;
  readonly #probability: number;
  #message: string | undefined;

  constructor(word: Word, probability: number) {
    this.start = word.start;
    this.end = word.end;
    this.#word = word.text;
    this.#probability = probability;
  }

  get message(): string {
    return (this.#message ??= t('The tones of {word} are a guess ({chance}). Accept or change them.', {
      word: withReading(this.#word),
      chance: formatProbability(this.#probability),
    }));
  }
}
