// Nearly all JSON comes from programs and is sound. That is read sooner without the forgiving parser, mostly because
// the engine can decode its strings.
import { MAX_NESTING } from '../limits.ts';
import type { JsonListener } from './json-events.ts';

const NUMBER = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:e[-+]?\d+)?/iy;
const CONSTANT = /true|false|null/y;

const QUOTE = 0x22;
const COMMA = 0x2c;
const COLON = 0x3a;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

/** Returns false at the first thing that is not strict JSON. `base` is where `source` starts in its file. */
export function readSoundJson(source: string, base: number, listener: JsonListener): boolean {
  try {
    return new Scanner(source, base, listener).readAll();
  } catch (error) {
    if (error instanceof SyntaxError) return false;
    throw error;
  }
}

/** The last key of each length and first letter. Records repeat theirs, and comparing costs less than decoding. */
const recentKeys = new Array<{ readonly literal: string; readonly key: string } | undefined>(256);

class Scanner {
  readonly #source: string;
  readonly #base: number;
  readonly #listener: JsonListener;
  #at = 0;

  constructor(source: string, base: number, listener: JsonListener) {
    this.#source = source;
    this.#base = base;
    this.#listener = listener;
  }

  readAll(): boolean {
    this.#value(0);
    this.#peek();
    return this.#at === this.#source.length;
  }

  #value(depth: number): void {
    const first = this.#peek();
    const start = this.#at;
    if (first === QUOTE) this.#listener.string(JSON.parse(this.#stringLiteral()) as string, this.#base + start);
    else if (first === OPEN_OBJECT) this.#container('object', CLOSE_OBJECT, depth);
    else if (first === OPEN_LIST) this.#container('list', CLOSE_LIST, depth);
    else if (this.#skip(NUMBER)) this.#listener.number(parseFloat(this.#source.slice(start, this.#at)));
    else expect(this.#skip(CONSTANT));
  }

  #container(kind: 'object' | 'list', closer: number, depth: number): void {
    expect(depth < MAX_NESTING);
    this.#at++;
    this.#listener.open(kind);
    if (!this.#take(closer)) {
      do {
        if (kind === 'object') this.#key();
        this.#value(depth + 1);
      } while (this.#take(COMMA));
      expect(this.#take(closer));
    }
    this.#listener.close();
  }

  #key(): void {
    expect(this.#peek() === QUOTE);
    const literal = this.#stringLiteral();
    const slot = (31 * literal.length + literal.charCodeAt(1)) % recentKeys.length;
    let recent = recentKeys[slot];
    if (recent?.literal !== literal) {
      const key = JSON.parse(literal) as string;
      // The literal is a slice, and would keep its whole file alive.
      recent = recentKeys[slot] = { literal: JSON.stringify(key), key };
    }
    this.#listener.key(recent.key);
    expect(this.#take(COLON));
  }

  #stringLiteral(): string {
    const source = this.#source;
    const start = this.#at;
    let end = source.indexOf('"', start + 1);
    while (end >= 0 && isEscaped(source, end)) end = source.indexOf('"', end + 1);
    expect(end >= 0);
    this.#at = end + 1;
    return source.slice(start, this.#at);
  }

  #skip(token: RegExp): boolean {
    token.lastIndex = this.#at;
    if (!token.test(this.#source)) return false;
    this.#at = token.lastIndex;
    return true;
  }

  #take(code: number): boolean {
    if (this.#peek() !== code) return false;
    this.#at++;
    return true;
  }

  /** Passes over white space, and gives the character after it; -1 at the end. */
  #peek(): number {
    for (; this.#at < this.#source.length; this.#at++) {
      const code = this.#source.charCodeAt(this.#at);
      if (code !== 0x20 && code !== 0x0a && code !== 0x0d && code !== 0x09) return code;
    }
    return -1;
  }
}

function isEscaped(source: string, at: number): boolean {
  let first = at;
  while (source.charCodeAt(first - 1) === BACKSLASH) first--;
  return (at - first) % 2 === 1;
}

function expect(isSound: boolean): void {
  if (!isSound) throw new SyntaxError();
}
