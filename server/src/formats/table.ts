import { t } from '@vscode/l10n';
import { containsNko, splitWords } from '../script/words.ts';
import { isAudioFile } from './audio-names.ts';
import { Findings } from './findings.ts';
import type { Cutting, ReadContext, Reader, Reading } from './format.ts';
import { UnquotedCell } from './mapping/unquoted-cell.ts';
import type { AudioLink, Segment } from './segment.ts';
import { wholeLines } from './syntax/lines.ts';
import { findLayout, type Layout } from './syntax/table-layout.ts';
import { type Cell, cellText, isProseSign, type Row, rowsOf } from './syntax/table-rows.ts';
import { sameStemAudio } from './transcript/audio-link.ts';
import {
  describeField,
  type FactReader,
  factReader,
  type Facts,
  type Field,
  isReference,
  looksLikeReference,
  type RoleValues,
} from './transcript/fields.ts';
import { wantedText } from './transcript/selection.ts';
import { twinsAcrossCopies } from './transcript/twins.ts';

/** Whisper's table gives milliseconds. */
const WHISPER_HEADER = 'start\tend\ttext';

/** CSV and TSV, Common Voice and Hugging Face's `metadata.csv` among them. Each cell of text is a segment. */
export function open(context: ReadContext, head: string): Reader {
  return new Table(context, findLayout(context, head));
}

class Table implements Reader {
  readonly #context: ReadContext;
  readonly #layout: Layout;
  readonly #columns: Field[];
  readonly #readFacts: FactReader;
  readonly #audio: AudioLink;

  constructor(context: ReadContext, layout: Layout) {
    this.#context = context;
    this.#layout = layout;
    this.#columns = layout.names?.map((name) => describeField(context, [name])) ?? [];
    this.#readFacts = factReader(context, audioFolderOf(layout));
    this.#audio = sameStemAudio(context.path);
  }

  read(file: string): Reading {
    const found = new Findings();
    const start = this.#startOfRows(file);
    if (start > 0) found.header = { start: 0, end: start };
    for (const row of rowsOf(file, start, this.#layout.dialect)) {
      if (this.#isSound(file, row, found)) this.#readRow(file, row, found);
    }
    return found.toReading();
  }

  wholeRecords(text: string): number {
    const { preamble, dialect } = this.#layout;
    const lines = text.slice(0, wholeLines(text));
    if (lines.length < preamble.length && preamble.startsWith(lines)) return 0;
    if (!dialect.hasQuoting || !lines.includes('"')) return lines.length;
    for (const row of rowsOf(lines, this.#startOfRows(lines), dialect)) if (row.stray?.isUnfinished) return row.start;
    return lines.length;
  }

  cutting(): Cutting {
    return { layout: JSON.stringify(this.#layout), wholeRecords: (text) => this.wholeRecords(text) };
  }

  /** Only the first piece of a file starts with the preamble. */
  #startOfRows(text: string): number {
    return text.startsWith(this.#layout.preamble) ? this.#layout.preamble.length : 0;
  }

  #isSound(file: string, { cells, stray }: Row, found: Findings): boolean {
    const { names, dialect } = this.#layout;
    const { end } = cells.at(-1)!;
    if (stray && isProseSign(dialect.delimiter)) {
      found.fault('row', { start: stray.offset, end }, t('This quote is not closed at the end of its field.'));
      return false;
    }
    const slipped = names && this.#slippedCell(file, cells, names.length);
    if (slipped === undefined) return true;
    const counts = { fields: cells.length, columns: names!.length };
    found.fault(
      'row',
      { start: slipped.start, end },
      t('The header has {columns} fields, but this row has {fields}.', counts),
    );
    return false;
  }

  /** Cells may have slipped under the wrong names, so that an id is taken for text, or the rest of a line for an id. */
  #slippedCell(file: string, cells: readonly Cell[], width: number): Cell | undefined {
    const rawOf = ({ start, end }: Cell): string => file.slice(start, end);
    if (cells.length >= width) return cells.slice(width).find((cell) => /\S/.test(rawOf(cell)));
    const [first] = cells as [Cell];
    const isLost = this.#columnAt(0).role && splitWords(rawOf(first)).length > 1 && !looksLikeReference(rawOf(first));
    return isLost && !cells.slice(1).some((cell) => containsNko(rawOf(cell))) ? first : undefined;
  }

  #readRow(file: string, row: Row, found: Findings): void {
    const { dialect } = this.#layout;
    const record = { start: row.start, end: row.end };
    const transcripts: Segment[][] = [];
    let facts: Facts | undefined;
    row.cells.forEach((cell, index) => {
      const column = this.#columnAt(index);
      const wanted = column.isRead ? wantedText(this.#context, cellText(file, cell, dialect)) : undefined;
      if (wanted === undefined || isReference(column, file.slice(cell.start, cell.end))) return;
      const { time, speaker, audio = this.#audio } = (facts ??= this.#factsOf(file, row));
      const isBare = dialect.hasQuoting && !cell.isQuoted;
      const source = isBare ? new UnquotedCell(wanted.source, cell, dialect.delimiter) : wanted.source;
      const segment = { text: wanted.text, source, tier: column.name, time, speaker, audio, record };
      found.segments.push(segment);
      if (column.isTranscript) transcripts.push([segment]);
    });
    if (transcripts.length > 1) found.addTwins(() => twinsAcrossCopies(transcripts[0]!, transcripts.slice(1)));
  }

  #factsOf(file: string, { cells }: Row): Facts {
    const { names, dialect } = this.#layout;
    const values: RoleValues = {};
    cells.forEach((cell, index) => {
      const { role } = this.#columnAt(index);
      const value = cellText(file, cell, dialect).text.trim();
      if (role) values[role] ??= value;
      else if (isAudioFile(value)) values.audio ??= value;
    });
    if (names?.join(dialect.delimiter) === WHISPER_HEADER) {
      for (const role of ['start', 'end'] as const) {
        if (/^\d+$/.test(String(values[role]))) values[role] = Number(values[role]) / 1000;
      }
    }
    return this.#readFacts(values);
  }

  /** Columns without a name go by their number. */
  #columnAt(index: number): Field {
    return (this.#columns[index] ??= this.#numberedColumn(index));
  }

  #numberedColumn(index: number): Field {
    const field = describeField(this.#context, [String(index + 1)]);
    if (!this.#layout.isLjSpeech) return field;
    // The stem of a recording, its text, and the same text normalised.
    if (index === 0) return { ...field, role: 'audio', isRead: false };
    return { ...field, isTranscript: true, isRead: field.isRead || this.#context.tiers.length === 0 };
  }
}

function audioFolderOf(layout: Layout): string {
  if (layout.isLjSpeech) return 'wavs';
  if (layout.dialect.hasQuoting) return '';
  // Common Voice, of spontaneous or of scripted speech.
  return layout.names?.includes('audio_file') ? 'audios' : 'clips';
}
