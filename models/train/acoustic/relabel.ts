// Replaces the labels of a dump with the aligner's own alignment: relabel.ts MANIFEST DUMP MODELS
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PHONES } from '../../../server/src/acoustic/align/phones.ts';
import { BANDS } from '../../../server/src/acoustic/align/spectrum.ts';
import { alignText, readCorpus, UNLABELLED } from './corpus.ts';

/** A phone that costs more is probably not where the alignment puts it, or not spoken at all. */
const HIGHEST_COST = 4;

const [manifest, dump, models] = process.argv.slice(2) as [string, string, string];
const { frames } = JSON.parse(readFileSync(join(dump, 'spectra.json'), 'utf8')) as { frames: number[] };
const spectra = new Float32Array(readFileSync(join(dump, 'spectra.f32')).buffer);
const labels = new Uint8Array(spectra.length / BANDS).fill(PHONES.indexOf('silence'));

let first = 0;
for (const [index, { text }] of readCorpus(manifest).entries()) {
  const end = first + frames[index]!;
  const words = await alignText(text, spectra.subarray(first * BANDS, end * BANDS), models);
  const own = labels.subarray(first, end);
  if (words.length === 0) own.fill(UNLABELLED);
  for (const { phone, start, end, cost } of words.flatMap(({ phones }) => phones)) {
    own.fill(cost > HIGHEST_COST ? UNLABELLED : PHONES.indexOf(phone), start, end);
  }
  first = end;
}
writeFileSync(join(dump, 'phones.u8'), labels);
