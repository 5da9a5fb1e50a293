import { inspect } from 'node:util';
import { UserError } from '../runtime/errors.ts';
import { note } from './terminal.ts';

export const EXIT_FOUND_PROBLEMS = 1;
export const EXIT_FAILED = 2;

const reported = new Set<string>();

/** Says what went wrong and lets the run go on, to end with status 2. A cause that many files share is said once. */
export function reportFailure(error: unknown): void {
  process.exitCode = EXIT_FAILED;
  const message = error instanceof UserError ? error.message : `unexpected failure: ${inspect(error)}`;
  if (!reported.has(message)) note(`nko: ${message}`);
  reported.add(message);
}
