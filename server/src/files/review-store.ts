import { existsSync, renameSync, rmSync } from 'node:fs';
import { t } from '@vscode/l10n';
import type { ReviewRecord } from '../review/record.ts';
import { UserError } from '../runtime/errors.ts';
import { onFile } from './file-errors.ts';
import { REVIEW_FILE_SUFFIX } from './own-files.ts';
import { MAX_STORED_FILE_BYTES, readText, readTextIfPresent } from './read.ts';
import { writeFileAtomically } from './write.ts';

export function reviewPathOf(transcriptPath: string): string {
  return transcriptPath + REVIEW_FILE_SUFFIX;
}

export async function loadReview(transcriptPath: string): Promise<readonly ReviewRecord[]> {
  const path = reviewPathOf(transcriptPath);
  if (!existsSync(path)) return [];
  const { parseReviewFile } = await import('../review/parse.ts');
  return parseReviewFile(readText(path).text, path);
}

/** Leaves no file where there is nothing to record. */
export function saveReview(transcriptPath: string, records: readonly ReviewRecord[]): void {
  const path = reviewPathOf(transcriptPath);
  if (records.length === 0) {
    onFile(path, () => {
      rmSync(path, { force: true });
    });
    return;
  }
  const text = formatReviewFile(records, path);
  if (text !== readTextIfPresent(path)) writeFileAtomically(path, text);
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
