// Transcripts from other projects, with N'Ko put into them by patterns that owe nothing to our readers.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { decoderFor, encode, encodingOf } from '../../server/src/files/encoding.ts';
import { packageFile } from '../../server/src/runtime/package-file.ts';
import { asciiJson } from './transcripts.ts';

const ROOT = packageFile('../shared/data/formats');
const AFTER_TIMING = /(?<=-->.*(\r\n|\r(?!\n)|\n))(?=.)/g;

/** For each folder, the places at which a text starts. */
const TEXT_STARTS: Record<string, RegExp> = {
  audacity: /(?<=\t)(?=[a-z])/g,
  audiofolder: /(?<=\.wav,)/g,
  commonvoice: /(?<=\.mp3\t)/g,
  eaf: /(?<=<ANNOTATION_VALUE>)(?<!CVE_REF[^<]*<ANNOTATION_VALUE>)/g,
  kaldi: /(?<=^\S+ )/gm,
  nemo: /(?<="text": ")/g,
  srt: AFTER_TIMING,
  text: /^(?=.)/gm,
  textgrid: /(?<=(text|mark) = "|^[\d.]+\r?\n")(?!IntervalTier|TextTier)/gm,
  webvtt: AFTER_TIMING,
  whisper: /(?<="(text|word)": " )/g,
};

/** Each sample by its path, with `word` at the start of each text; without a word, as it is. */
export function samplesWith(word?: string): Record<string, Buffer> {
  const samples = Object.entries(TEXT_STARTS).flatMap(([folder, starts]) =>
    readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => {
        const path = join(parentPath, name);
        const bytes = readFileSync(path);
        const isTranscript = folder !== 'kaldi' || name === 'text';
        return [path.slice(ROOT.length + 1), word && isTranscript ? withWord(path, bytes, starts, word) : bytes];
      }),
  );
  return Object.fromEntries(samples);
}

function textOf(bytes: Buffer) {
  return decoderFor(encodingOf(bytes), '')(bytes, true);
}

function withWord(path: string, bytes: Buffer, starts: RegExp, word: string) {
  const encoding = encodingOf(bytes);
  const spelled = /escaped|whisper.word/.test(path) ? asciiJson(word) : word;
  return Buffer.concat([encoding.byteOrderMark, encode(textOf(bytes).replace(starts, `${spelled} `), encoding)]);
}
