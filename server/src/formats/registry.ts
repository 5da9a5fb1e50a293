import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { UserError } from '../runtime/errors.ts';
import type { Format, ReadContext, Reader } from './format.ts';

const PLAIN_TEXT: Format = {
  name: 'text',
  fileNames: /\.(txt|text|nko|lab|fac)$/i,
  load: () => import('./plain-text.ts'),
};

/** The more particular of two formats comes first. */
const FORMATS: readonly Format[] = [
  {
    name: 'webvtt',
    fileNames: /\.(web)?vtt$/i,
    signature: /^[\s\p{Cf}]*WEBVTT\b[^]*-->/u,
    load: () => import('./webvtt.ts'),
  },
  {
    name: 'srt',
    fileNames: /\.srt$/i,
    signature: /^[\s\p{Cf}]*(\d+\s+)?\d+:\d+:\d[\d,.]* *-->/u,
    load: () => import('./subrip.ts'),
  },
  {
    name: 'textgrid',
    fileNames: /\.textgrid$/i,
    signature: /^\s*(File type = )?"?(ooTextFile|ooBinaryFile|Praat chronological)/,
    load: () => import('./textgrid.ts'),
  },
  {
    name: 'elan',
    fileNames: /\.eaf$/i,
    signature: /^\s*<([^]*<)?ANNOTATION_DOCUMENT\b/,
    load: () => import('./elan.ts'),
  },
  {
    name: 'jsonl',
    fileNames: /\.(jsonl?|ndjson|jsonlines|manifest)$/i,
    // A NeMo row, or two objects on adjoining lines, which no single JSON document holds. One line may come first.
    signature:
      /^\s*\{(?=.*"audio_file(path|name)")(?=.*\}[ \t]*[\r\n]|.*$)|^\s*(\{[^]*?|[^[\s].*[\r\n]+\{.*)\}[ \t]*[\r\n]+\{ *"/,
    load: () => import('./json-lines.ts'),
  },
  {
    name: 'json',
    fileNames: /\.json$/i,
    signature: /^\s*((\[\s*)?\{\s*"[^"\r\n]*"\s*:|\[\s*"[^"\r\n]*"\s*(,\s*["\d[{]|\]\s*$))/,
    load: () => import('./json.ts'),
  },
  {
    name: 'csv',
    fileNames: /\.(csv|tsv|psv)$/i,
    // A header that names a column of text, above a row with the same separator.
    signature:
      /^(?=[\w" -]*([,;|\t]).*[\r\n]+[^,;|\t\r\n]*\1)([\w" -]*[,;|\t]){0,50}"?(text|sentence|transcript(ion)?)"?([,;|\t][\w" -]*){0,50}[\r\n]/i,
    load: () => import('./table.ts'),
  },
  {
    name: 'audacity',
    fileNames: /\.txt$/i,
    // Two times as Audacity writes them, perhaps under a title. Other numbers may be those of verses: they are times
    // if there are two, or one with decimals, and no line starts with a word.
    signature:
      /^(.*\r?\n){0,5}(\d+[.,]\d{6}\t){2}|^\s*-?\d+(([.,][\d.e+-]+)?\t-?\d+([.,][\d.e+-]+)?[\t\r\n]|[.,]\d{3,}\t)(?![^]*[\r\n][\u07CA-\u07EA])/i,
    load: () => import('./audacity.ts'),
  },
  { name: 'kaldi', fileNames: /^text$/, load: () => import('./kaldi.ts') },
  { name: 'markdown', fileNames: /\.(md|markdown|mdown|mkd)$/i, load: () => import('./markdown.ts') },
  PLAIN_TEXT,
];

export const FORMAT_NAMES: readonly string[] = FORMATS.map((format) => format.name);

/** Opens a file in the named format, or else in the one that its name and its first 64 KB or so point to. */
export async function openReader(
  context: ReadContext,
  head: string,
  formatName?: string,
): Promise<{ format: string; reader: Reader }> {
  const format = formatName === undefined ? detect(context.path, head) : named(formatName);
  const { open } = await format.load();
  return { format: format.name, reader: open(context, head) };
}

/** Whether a folder run reads the file. */
export function isTranscriptPath(path: string): boolean {
  return goingBy(path).length > 0;
}

function detect(path: string, head: string): Format {
  const byName = goingBy(path);
  // Anything at all gets saved as `.txt`, so that name says no more than none.
  const candidates = byName.length === 0 || byName.includes(PLAIN_TEXT) ? FORMATS : byName;
  return candidates.find((format) => format.signature?.test(head)) ?? byName.at(-1) ?? PLAIN_TEXT;
}

function goingBy(path: string): Format[] {
  return FORMATS.filter((format) => format.fileNames.test(basename(path)));
}

function named(name: string): Format {
  const format = FORMATS.find((format) => format.name === name);
  if (format) return format;
  throw new UserError(
    t('There is no format "{name}". Choose from: {names}.', { name, names: FORMAT_NAMES.join(', ') }),
  );
}
