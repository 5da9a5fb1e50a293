import { hasOwnName, isOwnFile } from '../files/own-files.ts';
import { onFile } from '../files/file-errors.ts';
import { isRegularFile, realPathOf } from '../files/paths.ts';
import { readChunks } from '../files/read.ts';
import { loadReview } from '../files/review-store.ts';
import { sum } from '../runtime/collections.ts';
import { UserError } from '../runtime/errors.ts';

/** `--out` replaces an earlier result, but a slip of the hand must not cost a recording, a prior or a review. */
export async function requireReplaceable(out: string, source: string): Promise<void> {
  const refusal = await refusalOf(out, source);
  if (refusal !== undefined) throw new UserError(`${out}: ${refusal}, so it was not written.`);
}

async function refusalOf(out: string, source: string): Promise<string | undefined> {
  if (hasOwnName(out)) return 'this name is kept for settings or a review file';
  if (!isRegularFile(out) || realPathOf(out) === realPathOf(source)) return undefined;
  if (onFile(out, () => isOwnFile(out))) return 'holds a prior or a probe';
  if (!(await isText(out))) return 'exists and is not text';
  // Decisions that an earlier run copied from the source are not lost.
  if ((await decisionsIn(out)) > (await decisionsIn(source))) return 'holds words that a person has reviewed';
  return undefined;
}

async function isText(path: string): Promise<boolean> {
  try {
    for await (const { text } of readChunks(path)) return !text.includes('\0');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  return false;
}

async function decisionsIn(path: string): Promise<number> {
  const records = await loadReview(path);
  return sum(records.map(({ words }) => words.filter(({ status }) => status === 'confirmed').length));
}
