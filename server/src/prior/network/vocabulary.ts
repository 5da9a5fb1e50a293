import { readFileSync } from 'node:fs';
import { t } from '@vscode/l10n';

/** From the hash of a feature to its row of an embedding table; 0 for a feature that training did not keep. */
export type Vocabulary = (hash: number) => number;

type Vocabularies = Record<'syllables' | 'gaps', Vocabulary>;

/** The file holds the sizes of the two vocabularies and then the hashes of each, all as 32-bit integers. */
export function readVocabularies(path: string): Vocabularies {
  const numbers = new Int32Array(new Uint8Array(readFileSync(path)).buffer);
  const [syllables = 0, gaps = 0] = numbers;
  if (numbers.length !== 2 + syllables + gaps) throw new Error(t('{path} is cut short.', { path }));
  return {
    syllables: vocabularyOf(numbers.subarray(2, 2 + syllables)),
    gaps: vocabularyOf(numbers.subarray(2 + syllables)),
  };
}

/** An open-addressed table: it is built and read several times faster than a `Map`. */
function vocabularyOf(hashes: Int32Array): Vocabulary {
  // Each place holds a hash and then its row, so that a lookup touches one line of the cache.
  const table = new Int32Array(2 * 2 ** Math.ceil(Math.log2(2 * hashes.length + 2)));
  const mask = table.length - 2;
  function placeOf(hash: number): number {
    let place = (hash >>> 8) & mask;
    while (table[place + 1] !== 0 && table[place] !== hash) place = (place + 2) & mask;
    return place;
  }
  hashes.forEach((hash, index) => {
    const place = placeOf(hash);
    table[place] = hash;
    table[place + 1] = index + 1;
  });
  return (hash) => table[placeOf(hash) + 1]!;
}
