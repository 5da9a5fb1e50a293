import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isRegularFile, isStream, sizeOf } from '../files/paths.ts';
import { UserError } from '../runtime/errors.ts';

/**
 * A prior, probe or page may replace only an earlier one of its kind, so that a slip such as `--out *.txt` costs
 * nobody their data. Call it before the work, which may take hours.
 */
export function requirePlaceFor(kind: string, path: string, isOfKind: () => boolean): void {
  if (isStream(path)) throw new UserError(`${path}: ${kind} can only be written to a file.`);
  if (!existsSync(dirname(path))) throw new UserError(`${path}: there is no folder ${dirname(path)}.`);
  if (!existsSync(path) || (isRegularFile(path) && (sizeOf(path) === 0 || isOfKind()))) return;
  throw new UserError(`${path}: already exists and is not ${kind}, so it was not written.`);
}
