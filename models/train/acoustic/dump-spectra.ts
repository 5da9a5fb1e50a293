// Writes what the aligner learns from, with first labels from the corpus's own times: dump-spectra.ts MANIFEST OUT
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PHONES, phonesOfSound } from '../../../server/src/acoustic/align/phones.ts';
import { BANDS, centreHzOf, FLOOR_DECIBELS, spectrumOf } from '../../../server/src/acoustic/align/spectrum.ts';
import { readAudio } from '../../../server/src/acoustic/audio/read.ts';
import { concatenate } from '../../../server/src/acoustic/audio/samples.ts';
import { FRAMES_PER_SECOND } from '../../../server/src/acoustic/frames.ts';
import { quantile } from '../../../server/src/runtime/statistics.ts';
import { readCorpus, UNLABELLED, type Utterance } from './corpus.ts';

/** The corpus's aligner let sounds swallow the pauses beside them, so one that lasts longer is not believed. */
const LONGEST_PHONE_SECONDS = 0.2;
const QUIET_ABOVE_BACKGROUND_DECIBELS = 8;
const MBOSHI_LETTERS: Record<string, string> = { ω: 'ɔ', ε: 'ɛ', h: 'b' };

const [manifest, out] = process.argv.slice(2) as [string, string];
const spectra: Float32Array[] = [];
const labels: Uint8Array[] = [];
for (const utterance of readCorpus(manifest)) {
  const spectrum = spectrumOf(await readAudio(utterance));
  spectra.push(spectrum);
  labels.push(firstLabels(utterance, spectrum));
}

mkdirSync(out, { recursive: true });
writeFileSync(join(out, 'spectra.f32'), concatenate(spectra));
writeFileSync(join(out, 'phones.u8'), Buffer.concat(labels));
const centresHz = Array.from({ length: BANDS }, (_, band) => centreHzOf(band));
const frames = labels.map(({ length }) => length);
writeFileSync(join(out, 'spectra.json'), JSON.stringify({ phones: PHONES, centresHz, floor: FLOOR_DECIBELS, frames }));

function firstLabels({ phones }: Utterance, spectrum: Float32Array): Uint8Array {
  const levels = Float32Array.from({ length: spectrum.length / BANDS }, (_, frame) =>
    Math.max(...spectrum.subarray(frame * BANDS, (frame + 1) * BANDS)),
  );
  const quietLevel = quantile(levels, 0.15)! + QUIET_ABOVE_BACKGROUND_DECIBELS;
  const labels = Uint8Array.from(levels, (level) => (level < quietLevel ? PHONES.indexOf('silence') : UNLABELLED));
  for (const [sound, start, end] of phones) {
    const [phone] = phonesOfSound(MBOSHI_LETTERS[sound] ?? sound);
    if (sound === 'sil' || !phone || end - start > LONGEST_PHONE_SECONDS) continue;
    labels.fill(PHONES.indexOf(phone), Math.round(start * FRAMES_PER_SECOND), Math.round(end * FRAMES_PER_SECOND));
  }
  return labels;
}
