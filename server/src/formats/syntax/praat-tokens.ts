import { t } from '@vscode/l10n';
import type { Span } from '../../script/span.ts';
import { closingQuote, quotedText } from '../mapping/doubled-quotes.ts';
import type { MappedText } from '../mapping/mapped-text.ts';

/** The start of a string, a comment, a flag or a free-standing number. All else, such as `xmin =`, is for the eye. */
const TOKEN = /"|![^\r\n]*|<\w+>|(?<![^\s=])[-+]?\.?\d[^\s!]*/g;

export class PraatSyntaxError extends Error {
  readonly span: Span;

  constructor(span: Span, message: string) {
    super(message);
    this.span = span;
  }
}

/** Reads the data of a Praat text file. Each method throws a `PraatSyntaxError` where something else comes next. */
export class PraatTokens {
  readonly #file: string;
  #start = 0;
  #end = 0;

  constructor(file: string) {
    this.#file = file;
  }

  /** Where the last token starts. */
  get position(): number {
    return this.#start;
  }

  number(): number {
    const value = Number(this.#next());
    return Number.isNaN(value) ? this.reject(t('Expected a number.')) : value;
  }

  count(): number {
    const value = this.number();
    return Number.isInteger(value) && value >= 0 ? value : this.reject(t('Expected a number of tiers or items.'));
  }

  flag(): boolean {
    const token = this.#next();
    if (token !== '<exists>' && token !== '<absent>') this.reject(t('Expected <exists> or <absent>.'));
    return token === '<exists>';
  }

  string(): MappedText {
    if (this.#next() !== '"') this.reject(t('Expected text in quotes.'));
    const file = this.#file;
    const close = closingQuote(file, this.#end);
    if (close < 0 || /[^\s!]/.test(file.charAt(close + 1))) {
      this.reject(t('This text lacks its closing quote, or holds a quote that is not doubled.'));
    }
    this.#end = close + 1;
    return quotedText(file, this.#start + 1, close);
  }

  end(): void {
    if (this.#advance() !== undefined) this.reject(t('There are more tiers or items than the stated number.'));
  }

  /** Finds fault with the last token. */
  reject(message: string): never {
    throw new PraatSyntaxError({ start: this.#start, end: this.#end }, message);
  }

  #next(): string {
    const token = this.#advance();
    if (token !== undefined) return token;
    this.#start = this.#end = this.#file.trimEnd().length;
    return this.reject(t('The file ends before its stated number of tiers and items.'));
  }

  #advance(): string | undefined {
    TOKEN.lastIndex = this.#end;
    let match = TOKEN.exec(this.#file);
    while (match?.[0].startsWith('!')) match = TOKEN.exec(this.#file);
    if (match === null) return undefined;
    this.#start = match.index;
    this.#end = TOKEN.lastIndex;
    return match[0];
  }
}
