import { existsSync, renameSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { t } from '@vscode/l10n';
import type { ReviewRecord } from '../review/record.ts';
import { UserError } from '../runtime/errors.ts';
import { onFile } from './file-errors.ts';
import { REVIEW_FILE_SUFFIX } from './own-files.ts';
import { isLink, realPathOf } from './paths.ts';
import { MAX_STORED_FILE_BYTES, readText, readTextIfPresent } from './read.ts';
import { writeFileAtomically } from './write.ts';

const MAX_NAME_BYTES = 255;
const SHORTENED_NAME = /^.{0,56}/su;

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

/** Leaves no file where there is nothing to record. It quotes the text, so a new one is as private as `origin`. */
export function saveReview(transcriptPath: string, records: readonly ReviewRecord[], origin = transcriptPath): void {
  const path = reviewPathOf(transcriptPath);
  if (records.length === 0) {
    onFile(path, () => {
      rmSync(path, { force: true });
    });
    return;
  }
  const text = formatReviewFile(records, path);
  if (text !== readTextIfPresent(path)) writeFileAtomically(path, text, origin);
}

/** Follows a transcript that has been renamed. */
export function moveReview(from: string, to: string): void {
  const path = reviewPathOf(from);
  if (!existsSync(path)) return;
  onFile(path, () => {
    renameSync(path, reviewPathOf(to));
  });
}

/** One record a line, so that version control shows and merges changes segment by segment. */
function formatReviewFile(records: readonly ReviewRecord[], path: string): string {
  const lines = records.map((record) => JSON.stringify(record));
  if (lines.reduce((bytes, line) => bytes + Buffer.byteLength(line) + 4, 100) > MAX_STORED_FILE_BYTES) {
    throw new UserError(t('{path}: too many pending words for one review file. Split the transcript.', { path }));
  }
  return `{"format": "nko-review", "version": 1, "segments": [\n${lines.join(',\n')}\n]}\n`;
}
