import { t } from '@vscode/l10n';

const MAGIC = 0x314f4b4e; // "NKO1": the format and its version.
const HEADER_WORDS = 2;
const BLOCK_START = 0x07c0;
const LETTERS = 64;
const ZERO = 0x30;

/** A place in a table's trie: the keys that start with some letters. */
export type TrieNode = number;

export const ROOT: TrieNode = 0;
/** Where letters lead that no key starts with. */
export const NOWHERE: TrieNode = -1;

/** The first nodes have the most children and the most visits, so the steps from them are remembered. */
const BUSY_NODES = 2048;

/**
 * A read-only map from N'Ko words to strings, laid out as a trie that is used straight from the bytes of its file.
 *
 * Nodes lie in breadth-first order, so the children and the value of one node end where those of the next begin.
 */
export class StringTable {
  readonly bytes: Uint8Array;
  /** For each node, its first child above the six bits of its letter. */
  readonly #links: Uint32Array;
  readonly #valueStarts: Uint32Array;
  readonly #values: Buffer;
  /** By letter and then node, as a search asks for them; 0 until that step is first taken. */
  readonly #steps = new Int32Array(LETTERS * BUSY_NODES);

  /** Throws if the bytes are not a whole table. */
  constructor(bytes: Uint8Array) {
    this.bytes = bytes.byteOffset % 4 === 0 ? bytes : new Uint8Array(bytes);
    const words = new Uint32Array(this.bytes.buffer, this.bytes.byteOffset, bytes.length >>> 2);
    const [magic, rows = 0] = words;
    this.#links = words.subarray(HEADER_WORDS, HEADER_WORDS + rows);
    this.#valueStarts = words.subarray(HEADER_WORDS + rows, HEADER_WORDS + 2 * rows);
    this.#values = Buffer.from(this.bytes.buffer, this.bytes.byteOffset, bytes.length).subarray(
      4 * (HEADER_WORDS + 2 * rows),
    );
    if (magic !== MAGIC || this.#valueStarts[rows - 1] !== this.#values.length) {
      throw new Error(t('It is not a whole word table.'));
    }
  }

  /** Keys hold only characters of the N'Ko block, and values are not empty. */
  static of(entries: ReadonlyMap<string, string>): StringTable {
    const keys = [...entries.keys()].sort();
    const links: number[] = [];
    const valueStarts = [0];
    const values: string[] = [];
    const queue = [{ letter: 0, depth: 0, start: 0, end: keys.length }];
    for (const { letter, depth, start, end } of queue) {
      links.push((queue.length << 6) | letter);
      const value = start < end && keys[start]!.length === depth ? entries.get(keys[start]!)! : '';
      values.push(value);
      valueStarts.push(valueStarts.at(-1)! + Buffer.byteLength(value));
      for (let from = value ? start + 1 : start, to = from; from < end; from = to) {
        const code = keys[from]!.charCodeAt(depth);
        while (to < end && keys[to]!.charCodeAt(depth) === code) to++;
        queue.push({ letter: code - BLOCK_START, depth: depth + 1, start: from, end: to });
      }
    }
    links.push(queue.length << 6);
    const words = Uint32Array.from([MAGIC, links.length].concat(links, valueStarts));
    return new StringTable(Buffer.concat([new Uint8Array(words.buffer), Buffer.from(values.join(''))]));
  }

  get(key: string): string | undefined {
    const node = this.descend(ROOT, key);
    if (!this.hasValue(node)) return undefined;
    return this.#values.toString('utf8', this.#valueStarts[node], this.#valueStarts[node + 1]);
  }

  /** Follows the letters of `key` from `from` onwards. */
  descend(start: TrieNode, key: string, from = 0): TrieNode {
    let node = start;
    for (let index = from; index < key.length && node !== NOWHERE; index++)
      node = this.child(node, key.charCodeAt(index));
    return node;
  }

  child(parent: TrieNode, code: number): TrieNode {
    const letter = code - BLOCK_START;
    if (parent >= BUSY_NODES || letter < 0 || letter >= LETTERS) return this.#findChild(parent, letter);
    return (this.#steps[letter * BUSY_NODES + parent] ||= this.#findChild(parent, letter));
  }

  hasValue(node: TrieNode): boolean {
    return node !== NOWHERE && this.#valueStarts[node] !== this.#valueStarts[node + 1];
  }

  /** The children of a node run from its first child up to that of `node + 1`. */
  firstChild(node: TrieNode): TrieNode {
    return this.#links[node]! >>> 6;
  }

  letterAt(node: TrieNode): string {
    return String.fromCharCode(BLOCK_START + (this.#links[node]! & 63));
  }

  /** The digits that a node's value starts with, read without decoding it; 0 where there are none. */
  leadingNumberAt(node: TrieNode): number {
    if (node === NOWHERE) return 0;
    let number = 0;
    for (let at = this.#valueStarts[node]!; at < this.#valueStarts[node + 1]!; at++) {
      const digit = this.#values[at]! - ZERO;
      if (digit < 0 || digit > 9) break;
      number = 10 * number + digit;
    }
    return number;
  }

  #findChild(parent: TrieNode, letter: number): TrieNode {
    for (let node = this.firstChild(parent), end = this.firstChild(parent + 1); node < end; node++) {
      if ((this.#links[node]! & 63) === letter) return node;
    }
    return NOWHERE;
  }
}
