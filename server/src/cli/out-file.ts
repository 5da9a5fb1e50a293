// `--out` replaces an earlier result, so that a script can run twice. A slip such as `--out *.txt` must cost nothing.
import { createHash } from 'node:crypto';
import { hasOwnName } from '../files/own-files.ts';
import { realPathOf, sizeOf } from '../files/paths.ts';
import { readChunks } from '../files/read.ts';
import { digestOf, keepReceipt, receiptOf, type Output } from '../files/receipts.ts';
import { loadReview } from '../files/review-store.ts';
import { sum } from '../runtime/collections.ts';
import { UserError } from '../runtime/errors.ts';
import { Workspace } from '../service/workspace.ts';

const TONE_MARKS = /[\u07EB-\u07F1]/g;

export interface OutFile extends Output {
  readonly force?: boolean | undefined;
}

/** New content that is complete, and has replaced nothing yet. */
interface Draft {
  readonly draftPath: string;
  commit(): unknown;
}

/** Puts a draft in the place of the file that `--out` names, unless that would lose someone's work. */
export async function commitOut(draft: Draft, out: OutFile): Promise<void> {
  if (hasOwnName(out.path))
    throw new UserError(`${out.path}: this name is kept for settings or a review file, so it was not written.`);
  const refusal = await refusalOf(out, draft.draftPath);
  if (refusal !== undefined)
    throw new UserError(`${out.path}: ${refusal}, so it was not written. Name another file, or add --force.`);
  await draft.commit();
  await keepReceipt(out);
}

async function refusalOf(out: OutFile, draft: string): Promise<string | undefined> {
  const { path, source, force } = out;
  if (force || sizeOf(path) === 0 || realPathOf(path) === realPathOf(source)) return undefined;
  // Decisions that an earlier run copied from the source are not lost.
  if ((await entriesIn(path, 'confirmed')) > (await entriesIn(source, 'confirmed')))
    return 'holds words that a person has reviewed';

  const [digest, receipt] = [await digestOf(path), receiptOf(out)];
  if (digest === receipt || digest === (await digestOf(draft))) return undefined;
  if (receipt !== undefined) return `has been changed since it was made from ${source}`;
  // A result that was made elsewhere, or has been moved, has no receipt.
  if ((await hasUntouchedGuesses(path)) && (await tonelessDigestOf(path)) === (await tonelessDigestOf(draft)))
    return undefined;
  return `exists, and is not known to be an earlier result from ${source}`;
}

/** Whether a file has pending words, and nobody has corrected any of them. */
async function hasUntouchedGuesses(path: string): Promise<boolean> {
  const recorded = await entriesIn(path, 'pending');
  if (recorded === 0) return false;
  let pending = 0;
  for await (const document of new Workspace({ folder: process.cwd(), overrides: { prior: 'none' } }).read(path)) {
    for (const segment of document.segments)
      for (const { status } of document.standingsOf(segment).values()) if (status === 'pending') pending++;
  }
  return pending === recorded;
}

async function entriesIn(path: string, wanted: 'pending' | 'confirmed'): Promise<number> {
  const records = await loadReview(path);
  return sum(records.map(({ words }) => words.filter(({ status }) => status === wanted).length));
}

async function tonelessDigestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const { text } of readChunks(path)) hash.update(text.replace(TONE_MARKS, ''));
  return hash.digest('hex');
}
