// Working out from the start of a table how it is separated and where its header is.

import { basename } from 'node:path';
import { containsNko, splitWords } from '../../script/words.ts';
import { isAudioFile } from '../audio-names.ts';
import type { ReadContext } from '../format.ts';
import { describeField, looksLikeReference } from '../transcript/fields.ts';
import { isNamed } from '../transcript/selection.ts';
import { cellText, type Dialect, type Row, rowsOf } from './table-rows.ts';
import { parseSeconds } from './times.ts';

/** Where two fit equally well, the one that is rarer in sentences wins. */
const DELIMITERS = ['\t', '|', ';', ','];
const DELIMITER_LINE = /^"?sep=([^\r\n"])"?[,;]*(\r\n?|\n)/i;

const SAMPLE_ROWS = 50;
const MAX_TITLE_ROWS = 10;
const MAX_NAME_WORDS = 3;

export interface Layout {
  readonly dialect: Dialect;
  /** The header's names, or undefined where the table has none. */
  readonly names?: readonly string[];
  /** All that comes before the first row of data. */
  readonly preamble: string;
  /** Bars and no header, with the stem of a recording in the first column. */
  readonly isLjSpeech: boolean;
}

interface Sample {
  readonly row: Row;
  readonly values: readonly string[];
}

export function findLayout(context: ReadContext, head: string): Layout {
  const [delimiterLine = '', stated] = DELIMITER_LINE.exec(head) ?? [];
  const usual = /\.tsv$/i.test(context.path) ? '\t' : ',';
  const trials = (stated ? [stated] : DELIMITERS).map((delimiter) => {
    const samples = sampleRows(head, delimiterLine.length, delimiter);
    const named = namedHeader(context, samples);
    const fit = (named && named.values.length > 1 ? SAMPLE_ROWS : 0) + commonestWidth(samples).rows;
    return { delimiter, samples, named, fit: fit === 0 && delimiter === usual ? 0.5 : fit };
  });
  const { delimiter, samples, named } = trials.reduce((best, trial) => (trial.fit > best.fit ? trial : best));
  const header = named ?? unnamedHeader(samples);
  return {
    dialect: { delimiter, hasQuoting: !(header && delimiter === '\t' && isCommonVoice(header)) },
    names: header?.values,
    preamble: head.slice(0, header?.row.end ?? delimiterLine.length),
    isLjSpeech: !header && delimiter === '|' && startsWithStems(context, samples),
  };
}

function startsWithStems({ path }: ReadContext, samples: readonly Sample[]): boolean {
  const isStem = (value: string): boolean => !containsNko(value) || looksLikeReference(value);
  return /^metadata/i.test(basename(path)) || samples.every(({ values }) => isStem(values[0]!));
}

function sampleRows(head: string, from: number, delimiter: string): Sample[] {
  const dialect = { delimiter, hasQuoting: true };
  const samples: Sample[] = [];
  for (const row of rowsOf(head, from, dialect)) {
    const values = row.cells.map((cell) => cellText(head, cell, dialect).text.trim());
    if (values.some(Boolean) && samples.push({ row, values }) === SAMPLE_ROWS) break;
  }
  return samples;
}

/** The commonest number of cells above one, and how many rows have it. */
function commonestWidth(samples: readonly Sample[]): { width: number; rows: number } {
  const widths = samples.map(({ values }) => values.length).filter((width) => width > 1);
  return widths
    .map((width) => ({ width, rows: widths.filter((other) => other === width).length }))
    .reduce((best, next) => (next.rows > best.rows ? next : best), { width: 1, rows: 0 });
}

/** A row that has a known name in it. Of several, it is the first with the most names, so as to pass over a title. */
function namedHeader(context: ReadContext, samples: readonly Sample[]): Sample | undefined {
  const isKnown = (name: string): boolean => {
    if (isNamed(context, name)) return true;
    if (!/^[\p{Script=Latin}\w ()@-]{1,40}$/u.test(name)) return false;
    const { role, isTranscript } = describeField(context, [name]);
    return role !== undefined || isTranscript;
  };
  let header: Sample | undefined;
  let mostKnown = 0;
  for (const sample of samples.slice(0, MAX_TITLE_ROWS)) {
    const count = sample.values.filter(isKnown).length;
    // Beside N'Ko, one known name may be a mere gloss, unless it leads the row as `id` does.
    const isGloss = count === 1 && sample.values.some(containsNko) && !isKnown(sample.values[0]!);
    const known = isGloss || (count === 1 && hasSentence(sample)) ? 0 : count;
    if (isData(sample, known, samples)) break;
    if (known >= Math.max(mostKnown, 1) && (known > mostKnown || filled(sample) > filled(header!))) {
      [header, mostKnown] = [sample, known];
    }
  }
  return header;
}

/** Whether a row is as full as the table's and has text or a file name, so that no header can come after it. */
function isData(sample: Sample, known: number, samples: readonly Sample[]): boolean {
  const kinds = sample.values.map(kindOf);
  const isFull = filled(sample) >= Math.min(commonestWidth(samples).width, 2);
  return isFull && (kinds.includes('file') || (kinds.includes('nko') && (known === 0 || kinds.includes('number'))));
}

/** Without a known name, the first full row is a header if it has no text, or differs in kind from its columns. */
function unnamedHeader(samples: readonly Sample[]): Sample | undefined {
  const { width } = commonestWidth(samples);
  const index = samples.findIndex((sample) => sample.values.length === width && filled(sample) >= Math.min(width, 2));
  const first = samples[index];
  if (first === undefined || index >= MAX_TITLE_ROWS) return undefined;
  const kinds = first.values.map(kindOf);
  if (kinds.includes('number') || kinds.includes('file') || hasSentence(first)) return undefined;
  const rest = samples.slice(index + 1).filter(({ values }) => values.length === width);
  const differs = (column: number, kind: Kind): boolean =>
    kinds[column] !== 'empty' && kinds[column] !== kind && rest.every(({ values }) => kindOf(values[column]!) === kind);
  const dataKinds: Kind[] = kinds.includes('nko') ? ['number', 'file'] : ['number', 'file', 'nko'];
  const hasOddColumn = rest.length > 0 && kinds.some((_, column) => dataKinds.some((kind) => differs(column, kind)));
  return hasOddColumn ? first : undefined;
}

/** Whether a row has more N'Ko in a cell than a column's name would. */
function hasSentence({ values }: Sample): boolean {
  return values.some((value) => splitWords(value).length > MAX_NAME_WORDS);
}

type Kind = 'empty' | 'number' | 'file' | 'nko' | 'other';

function kindOf(value: string): Kind {
  if (value === '') return 'empty';
  if (parseSeconds(value) !== undefined) return 'number';
  if (isAudioFile(value)) return 'file';
  return containsNko(value) ? 'nko' : 'other';
}

function filled({ values }: Sample): number {
  return values.filter(Boolean).length;
}

function isCommonVoice({ row, values }: Sample): boolean {
  const has = (...names: string[]): boolean => names.some((name) => values.includes(name));
  const isQuoted = row.cells.some((cell) => cell.isQuoted);
  return !isQuoted && has('sentence', 'transcription') && has('path', 'audio_file', 'client_id', 'sentence_id');
}
