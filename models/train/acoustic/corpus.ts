import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { phoneCosts } from '../../../server/src/acoustic/align/costs.ts';
import { forceAlign, type AlignedWord } from '../../../server/src/acoustic/align/force.ts';
import { pronounce } from '../../../server/src/acoustic/pronounce.ts';
import { splitWords } from '../../../server/src/script/words.ts';

/** The label of a frame that teaches nothing. */
export const UNLABELLED = 255;

export interface Utterance {
  readonly path: string;
  readonly text: string;
  /** The corpus's own alignment, from `NAME.times.jsonl`: each sound with its start and end in seconds. */
  readonly phones: readonly (readonly [string, number, number])[];
}

/** One speaker's manifest, laid out as the Mboshi corpus is. */
export function readCorpus(manifest: string): Utterance[] {
  const times = rowsOf<Pick<Utterance, 'phones'>>(manifest.replace(/\.jsonl$/, '.times.jsonl'));
  return rowsOf<{ audio_filepath: string; text: string }>(manifest).map((row, index) => ({
    path: resolve(dirname(manifest), row.audio_filepath),
    text: row.text,
    phones: times[index]!.phones,
  }));
}

/** The product's own alignment of each word that has a vowel; none if the sound is too short for the text. */
export async function alignText(text: string, spectrum: Float32Array, models: string): Promise<AlignedWord[]> {
  const words = splitWords(text)
    .map((word) => ({ syllables: pronounce(word.text, 'plain'), follows: 'word' as const }))
    .filter(({ syllables }) => syllables.length > 0);
  return forceAlign(words, await phoneCosts(spectrum, models), 'closed').filter((word) => word !== undefined);
}

function rowsOf<Row>(path: string): Row[] {
  const lines = readFileSync(path, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line) as Row);
}
