import { closeSync, createReadStream, existsSync, openSync, readFileSync, readSync, statSync } from 'node:fs';
import { t } from '@vscode/l10n';
import { UserError } from '../runtime/errors.ts';
import { decoderFor, encodingOf, type Encoding } from './encoding.ts';
import { fileError, onFile } from './file-errors.ts';

export const STANDARD_INPUT = '-';

/** The most that is read at once of settings, priors, review files and the like. */
export const MAX_STORED_FILE_BYTES = 256 * 2 ** 20;

const CHUNK_BYTES = 2 ** 20;

export interface Text {
  readonly text: string;
  readonly encoding: Encoding;
}

export interface TextChunk extends Text {
  readonly byteCount: number;
  readonly isLast: boolean;
}

export function readBytes(path: string): Buffer {
  return onFile(path, () => {
    if (statSync(path).size <= MAX_STORED_FILE_BYTES) return readFileSync(path);
    throw new UserError(
      t('{path}: larger than the limit of {limit} MB.', { path, limit: MAX_STORED_FILE_BYTES >> 20 }),
    );
  });
}

/** Shorter than `length` at the end of the file. */
export function readPart(path: string, start: number, length: number): Buffer {
  return onFile(path, () => {
    const descriptor = openSync(path, 'r');
    try {
      const bytes = Buffer.alloc(length);
      return bytes.subarray(0, readSync(descriptor, bytes, 0, length, start));
    } finally {
      closeSync(descriptor);
    }
  });
}

export function readText(path: string): Text {
  const bytes = readBytes(path);
  const encoding = encodingOf(bytes);
  return { text: decoderFor(encoding, path)(bytes, true), encoding };
}

export function readTextIfPresent(path: string): string | undefined {
  return existsSync(path) ? readText(path).text : undefined;
}

/** The text of a file or of standard input, in chunks of about a megabyte. There is always a last chunk. */
export async function* readChunks(path: string): AsyncGenerator<TextChunk> {
  let encoding: Encoding | undefined;
  let decode: ReturnType<typeof decoderFor> | undefined;
  const chunkOf = (parts: Buffer[], isLast: boolean): TextChunk => {
    const bytes = parts.length === 1 ? parts[0]! : Buffer.concat(parts);
    encoding ??= encodingOf(bytes);
    decode ??= decoderFor(encoding, path);
    return { text: decode(bytes, isLast), encoding, byteCount: bytes.length, isLast };
  };

  let parts: Buffer[] = [];
  let size = 0;
  try {
    for await (const part of bytesOf(path)) {
      if (size >= CHUNK_BYTES) {
        yield chunkOf(parts, false);
        [parts, size] = [[], 0];
      }
      parts.push(part);
      size += part.length;
    }
  } catch (error) {
    throw fileError(path, error);
  }
  yield chunkOf(parts, true);
}

function bytesOf(path: string): AsyncIterable<Buffer> | Iterable<Buffer> {
  if (path === STANDARD_INPUT) return process.stdin;
  const status = statSync(path);
  // Setting up a stream costs more than reading a small file.
  if (status.isFile() && status.size <= 4 * CHUNK_BYTES) return [readFileSync(path)];
  return createReadStream(path, { highWaterMark: CHUNK_BYTES });
}
