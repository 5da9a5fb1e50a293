import { isAscii } from 'node:buffer';
import { t } from '@vscode/l10n';
import { UserError } from '../runtime/errors.ts';

/** How a file spells its text, so that it can be written back the same way. */
export interface Encoding {
  readonly name: 'utf-8' | 'utf-16le' | 'utf-16be';
  readonly byteOrderMark: Buffer;
}

export const PLAIN_UTF8: Encoding = { name: 'utf-8', byteOrderMark: Buffer.alloc(0) };

const PRAAT_BINARY = 'ooBinaryFile';

const MARKED_ENCODINGS: readonly Encoding[] = [
  { name: 'utf-8', byteOrderMark: Buffer.of(0xef, 0xbb, 0xbf) },
  { name: 'utf-16le', byteOrderMark: Buffer.of(0xff, 0xfe) },
  { name: 'utf-16be', byteOrderMark: Buffer.of(0xfe, 0xff) },
];

/** The encoding that the byte order mark declares, else UTF-8. Nothing is guessed. */
export function encodingOf(start: Buffer): Encoding {
  const declares = ({ byteOrderMark }: Encoding): boolean => byteOrderMark.every((byte, at) => start[at] === byte);
  return MARKED_ENCODINGS.find(declares) ?? PLAIN_UTF8;
}

/** Decodes a file chunk by chunk, strictly, so that encoding the text again gives back the same bytes. */
export function decoderFor(encoding: Encoding, path: string): (chunk: Buffer, isLast: boolean) => string {
  const decoder = new TextDecoder(encoding.name, { fatal: true, ignoreBOM: true });
  let isFirst = true;
  return (chunk, isLast) => {
    if (isFirst && chunk.toString('latin1', 0, PRAAT_BINARY.length) === PRAAT_BINARY) {
      throw new UserError(`${path}: ${t('This is a binary TextGrid. In Praat, use "Save as text file".')}`);
    }
    const bytes = isFirst ? chunk.subarray(encoding.byteOrderMark.length) : chunk;
    isFirst = false;
    try {
      // ASCII cannot end in half a character, and takes half the memory when it is not decoded as a stream.
      return decoder.decode(bytes, { stream: !isLast && !(encoding.name === 'utf-8' && isAscii(bytes)) });
    } catch {
      throw new UserError(
        t('{path}: not valid {encoding} text. Save it as UTF-8, or as UTF-16 with a byte order mark.', {
          path,
          encoding: encoding.name.toUpperCase(),
        }),
      );
    }
  };
}

/** The bytes of a text, without the byte order mark. */
export function encode(text: string, { name }: Encoding): Buffer {
  if (name === 'utf-8') return Buffer.from(text);
  const bytes = Buffer.from(text, 'utf16le');
  return name === 'utf-16be' ? bytes.swap16() : bytes;
}
