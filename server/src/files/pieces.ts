import { dirname, join, resolve } from 'node:path';
import { t } from '@vscode/l10n';
import { type Blocks, readInBlocks } from '../formats/blocks.ts';
import type { Reader, Reading } from '../formats/format.ts';
import { MAX_WHOLE_FILE_BYTES } from '../formats/limits.ts';
import { openReader } from '../formats/registry.ts';
import { UserError } from '../runtime/errors.ts';
import { LineIndex } from '../script/line-index.ts';
import { PLAIN_UTF8, type Encoding } from './encoding.ts';
import { readChunks, readTextIfPresent, STANDARD_INPUT } from './read.ts';

/** Up to this many characters a file is one piece, so that the command judges it as an editor does. */
const ONE_PIECE_LENGTH = 2 ** 21;
/** A longer file of a format that streams is cut after about this many, which bounds memory. */
const PIECE_LENGTH = 2 ** 19;
const HEAD_LENGTH = 2 ** 16;
const LINE_BREAK = /[\r\n]/;

/** A whole transcript, or a run of whole records of a large one. */
export interface Piece {
  readonly format: string;
  readonly text: string;
  readonly reading: Reading;
  readonly lines: LineIndex;
  readonly encoding: Encoding;
  /** False where only some tiers were asked for, so that the file may have more segments than these. */
  readonly hasAllTiers: boolean;
  readonly isFirst: boolean;
  readonly isLast: boolean;
  /** What the next version of an editor's text need not read again. */
  readonly blocks?: Blocks | undefined;
}

export interface ReadOptions {
  readonly tiers: readonly string[];
  /** Overrides the choice by name and content. */
  readonly format?: string | undefined;
  readonly anyScript?: boolean | undefined;
}

/** Reads a text that is already in memory, such as an editor's. `previous` is an earlier version, read alike. */
export async function wholePiece(path: string, text: string, options: ReadOptions, previous?: Piece): Promise<Piece> {
  const { format, reader } = await readerFor(path, text, options);
  // How N'Ko is to be escaped among Latin letters is learned from the whole file.
  const { reading, blocks } = options.anyScript
    ? { reading: reader.read(text) }
    : readInBlocks(reader, text, previous?.format === format ? previous.blocks : undefined);
  return pieceInMemory(format, text, reading, { blocks, hasAllTiers: readsAllTiers(options) });
}

export function pieceInMemory(
  format: string,
  text: string,
  reading: Reading,
  { blocks, hasAllTiers }: Pick<Piece, 'blocks' | 'hasAllTiers'> = { hasAllTiers: false },
): Piece {
  let lines: LineIndex | undefined;
  return {
    format,
    text,
    reading,
    blocks,
    // An editor has its own index, and asks for a piece on every keystroke.
    get lines() {
      return (lines ??= new LineIndex(text));
    },
    encoding: PLAIN_UTF8,
    hasAllTiers,
    isFirst: true,
    isLast: true,
  };
}

export async function* readPieces(path: string, options: ReadOptions): AsyncGenerator<Piece> {
  let opened: Awaited<ReturnType<typeof readerFor>> | undefined;
  let waiting = '';
  let waitingBytes = 0;
  let firstLine = 1;
  let isFirst = true;
  for await (const { text: chunk, encoding, byteCount, isLast } of readChunks(path)) {
    waiting += chunk;
    if (chunk.includes('\0')) throw holdsNul(path, waiting, firstLine);
    const { format, reader } = (opened ??= await readerFor(path, waiting, options));
    waitingBytes += byteCount;
    if (waitingBytes > MAX_WHOLE_FILE_BYTES) throw tooLong(path, reader);
    if (isFirst && !isLast && waiting.length < ONE_PIECE_LENGTH) continue;
    // No record ends here, and searching all of a long one again for each chunk would take quadratic time.
    if (!isLast && !LINE_BREAK.test(chunk)) continue;

    for (;;) {
      const length = isLast ? waiting.length : pieceLengthOf(waiting, reader);
      if (length === 0 && !isLast) break;
      const text = waiting.slice(0, length);
      waiting = waiting.slice(length);
      const lines = new LineIndex(text, firstLine);
      const hasAllTiers = readsAllTiers(options);
      yield { format, text, reading: reader.read(text), lines, encoding, hasAllTiers, isFirst, isLast };
      if (isLast) return;
      waitingBytes -= encoding.name === 'utf-8' ? Buffer.byteLength(text) : 2 * text.length;
      [firstLine, isFirst] = [lines.lastLine, false];
    }
  }
}

/** 0 where more text is needed. A record that is longer than a piece makes a longer one. */
function pieceLengthOf(waiting: string, reader: Reader): number {
  if (!reader.wholeRecords || waiting.length < PIECE_LENGTH) return 0;
  return reader.wholeRecords(waiting.slice(0, PIECE_LENGTH)) || reader.wholeRecords(waiting);
}

/** Of text in any script, only the tiers with customary names are read. */
function readsAllTiers({ tiers, anyScript }: ReadOptions): boolean {
  return tiers.length === 0 && !anyScript;
}

function readerFor(path: string, text: string, options: ReadOptions): Promise<{ format: string; reader: Reader }> {
  const sibling = (name: string): string | undefined =>
    path === STANDARD_INPUT ? undefined : readTextIfPresent(join(dirname(path), name));
  const { tiers, anyScript, format } = options;
  return openReader({ path: resolve(path), tiers, anyScript, sibling }, text.slice(0, HEAD_LENGTH), format);
}

function holdsNul(path: string, text: string, firstLine: number): UserError {
  const { line, column } = new LineIndex(text, firstLine).positionOf(text.indexOf('\0'));
  const cause = t('This is a NUL character. The file is damaged, is not text, or is UTF-16 without a byte order mark.');
  return new UserError(`${path}:${line}:${column}: ${cause}`);
}

function tooLong(path: string, reader: Reader): UserError {
  const values = { path, limit: Math.round(MAX_WHOLE_FILE_BYTES / 2 ** 20) };
  return new UserError(
    reader.wholeRecords
      ? t('{path}: one line or row is longer than the limit of {limit} MB.', values)
      : t('{path}: larger than the limit of {limit} MB for this format. Split the file.', values),
  );
}
