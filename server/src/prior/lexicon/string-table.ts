import { t } from '@vscode/l10n';

const MAGIC = 0x314f4b4e; // "NKO1": the format and its version.
const HEADER_WORDS = 2;
const BLOCK_START = 0x07c0;

/** A place in a table's trie: the keys that start with some letters. */
export type TrieNode = number;

/**
 * A read-only map from N'Ko words to strings, laid out as a trie that is used straight from the bytes of its file.
 *
 * Nodes lie in breadth-first order, so the children and the value of one node end where those of the next begin.
 */
export class StringTable {
  static readonly ROOT: TrieNode = 0;

  readonly bytes: Uint8Array;
  /** For each node, its first child above the six bits of its letter. */
  readonly #links: Uint32Array;
  readonly #valueStarts: Uint32Array;
  readonly #values: Buffer;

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
    const node = this.descend(StringTable.ROOT, key);
    return node === undefined ? undefined : this.valueAt(node);
  }

  /** Follows the letters of `key` from `from` onwards. */
  descend(start: TrieNode, key: string, from = 0): TrieNode | undefined {
    let node: TrieNode | undefined = start;
    for (let index = from; index < key.length && node !== undefined; index++)
      node = this.child(node, key.charCodeAt(index));
    return node;
  }

  child(parent: TrieNode, code: number): TrieNode | undefined {
    const end = this.firstChild(parent + 1);
    for (let node = this.firstChild(parent); node < end; node++) {
      if ((this.#links[node]! & 63) === code - BLOCK_START) return node;
    }
    return undefined;
  }

  hasValue(node: TrieNode): boolean {
    return this.#valueStarts[node] !== this.#valueStarts[node + 1];
  }

  /** The children of a node run from its first child up to that of `node + 1`. */
  firstChild(node: TrieNode): TrieNode {
    return this.#links[node]! >>> 6;
  }

  letterAt(node: TrieNode): string {
    return String.fromCharCode(BLOCK_START + (this.#links[node]! & 63));
  }

  valueAt(node: TrieNode): string | undefined {
    const start = this.#valueStarts[node]!;
    const end = this.#valueStarts[node + 1]!;
    return start === end ? undefined : this.#values.toString('utf8', start, end);
  }
}
