import { getSystemErrorMap } from 'node:util';
import { UserError } from '../runtime/errors.ts';

/** Turns an error of the operating system into one that names the file and the cause; passes others through. */
export function fileError(path: string, error: unknown): unknown {
  const { errno } = error as NodeJS.ErrnoException;
  const cause = errno === undefined ? undefined : getSystemErrorMap().get(errno)?.[1];
  return cause === undefined ? error : new UserError(`${path}: ${cause}`, { cause: error });
}

/** Runs an operation on a file, with its errors put as `fileError` puts them. */
export function onFile<T>(path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    throw fileError(path, error);
  }
}
