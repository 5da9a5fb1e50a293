import { existsSync, mkdirSync } from 'node:fs';
import { join, parse } from 'node:path';
import { onFile } from '../files/file-errors.ts';
import { STANDARD_INPUT } from '../files/read.ts';
import { keepOnly, SETS, type Row, type SetName } from '../research/stats/partition.ts';
import { UserError } from '../runtime/errors.ts';
import type { Document } from '../service/document/document.ts';
import { FileRewrite } from '../service/rewrite-file.ts';

/** The three files, such as `a.review.tsv`, into which `stats --partition` sorts the rows of `a.tsv`. */
export class SetFiles {
  readonly #files: readonly (readonly [SetName, FileRewrite])[];

  constructor(source: string, folder: string) {
    const { name, ext } = parse(source === STANDARD_INPUT ? 'input.txt' : source);
    onFile(folder, () => mkdirSync(folder, { recursive: true }));
    this.#files = SETS.map((set) => {
      const target = join(folder, `${name}.${set}${ext}`);
      // It may hold a reviewer's work, or the rows of another file of the same name.
      if (existsSync(target))
        throw new UserError(`${target}: already exists, so the sets of ${source} were not written.`);
      return [set, new FileRewrite(source, target)];
    });
  }

  add(document: Document, rows: readonly Row[]): void {
    for (const [set, file] of this.#files) file.add(document, keepOnly(set, rows, document));
  }

  async commit(): Promise<void> {
    for (const [, file] of this.#files) await file.commit();
  }

  discard(): void {
    for (const [, file] of this.#files) file.discard();
  }
}
