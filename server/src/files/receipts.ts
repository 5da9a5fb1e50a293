// A result looks like any other transcript, so only a note made on writing it can tell that it is ours to replace.
import { createHash } from 'node:crypto';
import { createReadStream, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { fileError } from './file-errors.ts';
import { cachePathOf, isStream, realPathOf } from './paths.ts';
import { readTextIfPresent } from './read.ts';
import { writeFileAtomically } from './write.ts';

/** A file that is made from another. */
export interface Output {
  readonly path: string;
  readonly source: string;
}

/** Notes that a file, as it is now, was made from its source. The note holds only hashes. */
export async function keepReceipt(output: Output): Promise<void> {
  const path = receiptPathOf(output);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileAtomically(path, await digestOf(output.path));
  } catch {
    // There may be no home to write in. The result stands, and is only harder to replace.
  }
}

/** The digest that the file had when it was last made from this source, if it ever was. */
export function receiptOf(output: Output): string | undefined {
  return readTextIfPresent(receiptPathOf(output));
}

export async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash).catch((error: unknown) => {
    throw fileError(path, error);
  });
  return hash.digest('hex');
}

function receiptPathOf({ path, source }: Output): string {
  const names = `${realPathOf(path)}\0${isStream(source) ? '' : realPathOf(source)}`;
  return cachePathOf('receipts-1', createHash('sha256').update(names).digest('hex'));
}
