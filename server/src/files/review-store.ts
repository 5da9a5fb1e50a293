import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { t } from '@vscode/l10n';
import type { ReviewRecord } from '../review/record.ts';
import { UserError } from '../runtime/errors.ts';
import { onFile } from './file-errors.ts';
import { REVIEW_FILE_SUFFIX } from './own-files.ts';
import { isLink, realPathOf, sizeOf } from './paths.ts';
import { MAX_STORED_FILE_BYTES, readBytes, readText } from './read.ts';
import { writeFileAtomically } from './write.ts';

const MAX_NAME_BYTES = 255;
const SHORTENED_NAME = /^.{0,56}/su;

const OPENING = '{"format": "nko-review", "version": 1, "segments": [';
const CLOSING = '\n]}\n';

/** Beside the file that a link leads to, so that its guesses are pending under every name, unless the link has one. */
export function reviewPathOf(transcriptPath: string): string {
  const path = reviewPathBeside(transcriptPath);
  return existsSync(path) || !isLink(transcriptPath) ? path : reviewPathBeside(realPathOf(transcriptPath));
}

function reviewPathBeside(transcriptPath: string): string {
  const name = basename(transcriptPath);
  if (Buffer.byteLength(name + REVIEW_FILE_SUFFIX) <= MAX_NAME_BYTES) return transcriptPath + REVIEW_FILE_SUFFIX;
  return join(dirname(transcriptPath), `${SHORTENED_NAME.exec(name)![0]}.${crc32(name)}${REVIEW_FILE_SUFFIX}`);
}

export async function loadReview(transcriptPath: string): Promise<readonly ReviewRecord[]> {
  const path = reviewPathOf(transcriptPath);
  if (!existsSync(path)) return [];
  const { parseReviewFile } = await import('../review/parse.ts');
  return parseReviewFile(readText(path).text, path);
}

export function saveReview(transcriptPath: string, records: readonly ReviewRecord[], origin = transcriptPath): void {
  const draft = new ReviewDraft();
  draft.add(records);
  draft.save(transcriptPath, origin);
}

/** Gathers the content of a review file as bytes, which take a fraction of the room of its records. */
export class ReviewDraft {
  readonly #parts: Buffer[] = [];

  /** One record a line, so that version control shows and merges changes segment by segment. */
  add(records: readonly ReviewRecord[]): void {
    for (const record of records)
      this.#parts.push(Buffer.from(`${this.#parts.length === 0 ? OPENING : ','}\n${JSON.stringify(record)}`));
  }

  /** Leaves no file where there is nothing to record. It quotes the text, so a new one is as private as `origin`. */
  save(transcriptPath: string, origin: string): void {
    const path = reviewPathOf(transcriptPath);
    if (this.#parts.length === 0) {
      onFile(path, () => {
        rmSync(path, { force: true });
      });
      return;
    }
    const bytes = Buffer.concat([...this.#parts, Buffer.from(CLOSING)]);
    if (bytes.length > MAX_STORED_FILE_BYTES)
      throw new UserError(t('{path}: too many pending words for one review file. Split the transcript.', { path }));
    if (sizeOf(path) !== bytes.length || !readBytes(path).equals(bytes)) writeFileAtomically(path, bytes, origin);
  }
}

/** Follows a transcript that has been renamed. */
export function moveReview(from: string, to: string): void {
  const path = reviewPathOf(from);
  if (!existsSync(path)) return;
  onFile(path, () => {
    renameSync(path, reviewPathOf(to));
  });
}
