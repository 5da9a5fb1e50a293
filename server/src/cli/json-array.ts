import { print } from './terminal.ts';

/** Prints one JSON array as its items come, one a line, so that no report is ever held whole. */
export class JsonArray {
  readonly #opening: string;
  readonly #closing: string;
  #isEmpty = true;

  /** `before` and `after` wrap the array where it is part of a larger value. */
  constructor(before = '', after = '') {
    this.#opening = `${before}[`;
    this.#closing = `]${after}\n`;
  }

  async add<T>(items: readonly T[], toJson: (item: T) => unknown): Promise<void> {
    const linesAtOnce = 2000;
    for (let start = 0; start < items.length; start += linesAtOnce) {
      const lines = items.slice(start, start + linesAtOnce).map((item) => JSON.stringify(toJson(item)));
      await print(`${this.#isEmpty ? this.#opening : ','}\n${lines.join(',\n')}`);
      this.#isEmpty = false;
    }
  }

  async end(): Promise<void> {
    await print((this.#isEmpty ? this.#opening : '\n') + this.#closing);
  }
}
