import { t } from '@vscode/l10n';

import { readFileSync } from 'node:fs';

/** From the hash of a feature to its row of an embedding table; 0 for a feature that training did not keep. */
export type Vocabulary = (hash: number) => number;

/** The file holds the sizes of the two vocabularies and then the hashes of each, all as 32-bit integers. */
export function readVocabularies(path: string): { syllables: Vocabulary; gaps: Vocabulary } {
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
  const rows = new Int32Array(2 ** Math.ceil(Math.log2(2 * hashes.length + 2)));
  const mask = rows.length - 1;
  function placeOf(hash: number): number {
    let place = (hash >>> 8) & mask;
    while (rows[place] !== 0 && hashes[rows[place]! - 1] !== hash) place = (place + 1) & mask;
    return place;
  }
  hashes.forEach((hash, index) => (rows[placeOf(hash)] = index + 1));
  return (hash) => rows[placeOf(hash)]!;
}
