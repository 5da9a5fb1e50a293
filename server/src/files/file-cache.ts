import { statSync } from 'node:fs';
import { onFile } from './file-errors.ts';

/** Keeps what was made from a file for as long as the file stays the same, so that nothing needs to watch it. */
export class FileCache<T> {
  readonly #entries = new Map<string, { version: string; value: T }>();

  get(path: string, make: () => T): T {
    const status = onFile(path, () => statSync(path, { bigint: true, throwIfNoEntry: false }));
    const version = status ? `${status.ino} ${status.size} ${status.mtimeNs}` : 'absent';
    const entry = this.#entries.get(path);
    if (entry?.version === version) return entry.value;
    const value = make();
    this.#entries.set(path, { version, value });
    return value;
  }

  delete(path: string): void {
    this.#entries.delete(path);
  }
}
