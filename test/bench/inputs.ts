import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { packageFile } from '../../server/src/runtime/package-file.ts';

export const DATA = packageFile('../shared/data');

const linesOf = (path: string) => readFileSync(path, 'utf8').split('\n').filter(Boolean);

/** Real text, and a scratch folder for the files made from it. */
export class Inputs {
  readonly root = mkdtempSync(join(tmpdir(), 'nko-bench-'));
  readonly training = readdirSync(join(DATA, 'text/train')).flatMap((name) => linesOf(join(DATA, 'text/train', name)));
  /** An unedited draft of long sentences, as an editor would open it. */
  readonly draft = linesOf(join(DATA, 'text/nllb_seed.draft.txt'));
  readonly unseen = ['flores-dev.txt', 'flores-dev.draft.txt'].flatMap((name) => linesOf(join(DATA, 'text', name)));

  /**
   * Distinct lines in a fixed random order: all the text that the model has not seen, and the rest from every source.
   * Past the size of the corpus, lines are made by joining two, so that no cache of lines can help.
   */
  mixed(megabytes: number) {
    const shuffled = (lines: string[]) =>
      [...new Set(lines)]
        .map((line) => ({ line, order: crc32(line) }))
        .sort((a, b) => a.order - b.order)
        .map(({ line }) => line);
    const pool = [...new Set([...this.unseen, ...shuffled([...this.training, ...this.draft])])];
    const lines = [];
    for (let bytes = 0, at = 0; bytes < megabytes * 1e6; at++) {
      const line = pool[at] ?? `${pool[at % pool.length]} ${pool[(7 * at) % pool.length]}`;
      lines.push(line);
      bytes += Buffer.byteLength(line) + 1;
    }
    return shuffled(lines);
  }

  write(name: string, content: string | readonly string[]) {
    const path = join(this.root, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, typeof content === 'string' ? content : `${content.join('\n')}\n`);
    return path;
  }

  remove() {
    rmSync(this.root, { recursive: true, force: true });
  }
}
