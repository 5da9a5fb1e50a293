import * as fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { t } from '@vscode/l10n';
import { UserError } from '../runtime/errors.ts';
import { onFile } from './file-errors.ts';

const unfinished = new Set<Replacement>();

/**
 * New content for a file, written beside it and moved over it in one step, so that a crash or a full disk leaves the
 * old content whole. Make it before reading the file: it refuses to replace one that has changed since.
 */
export class Replacement {
  readonly #path: string;
  readonly #target: string;
  readonly #before: fs.BigIntStats | undefined;
  #draft: { path: string; descriptor: number } | undefined;

  constructor(path: string) {
    this.#path = path;
    this.#before = onFile(path, () => statusOf(path));
    // A link stays a link: the file behind it is replaced.
    this.#target = this.#before ? onFile(path, () => fs.realpathSync(path)) : path;
  }

  append(bytes: Uint8Array): void {
    onFile(this.#path, () => {
      fs.writeFileSync(this.#openDraft().descriptor, bytes);
    });
  }

  /** `justBefore` runs once the new content is safely on disk and nothing but the move is left. */
  commit(justBefore?: () => void): void {
    onFile(this.#path, () => {
      const draft = this.#openDraft();
      fs.fsyncSync(draft.descriptor);
      if (!isSameVersion(this.#before, statusOf(this.#path))) {
        throw new UserError(
          t('{path}: changed while it was being processed, so it was not written.', { path: this.#path }),
        );
      }
      justBefore?.();
      fs.renameSync(draft.path, this.#target);
    });
    this.discard();
  }

  discard(): void {
    if (!this.#draft) return;
    fs.closeSync(this.#draft.descriptor);
    fs.rmSync(this.#draft.path, { force: true });
    this.#draft = undefined;
    unfinished.delete(this);
  }

  #openDraft(): { path: string; descriptor: number } {
    if (this.#draft) return this.#draft;
    if (this.#before) this.#requireWritable(this.#before);
    const path = join(dirname(this.#target), `.${basename(this.#target).slice(0, 60)}.${crypto.randomUUID()}.tmp`);
    this.#draft = { path, descriptor: fs.openSync(path, 'wx', this.#before ? 0o600 : 0o666) };
    unfinished.add(this);
    if (this.#before) copyPermissions(this.#before, this.#draft.descriptor);
    return this.#draft;
  }

  // A move needs no right to the file itself, so it would get past a protection that the user set.
  #requireWritable(status: fs.BigIntStats): void {
    const path = this.#path;
    if (!status.isFile()) throw new UserError(t('{path}: not a regular file, so it was not written.', { path }));
    if ((status.mode & 0o222n) === 0n) throw new UserError(t('{path}: read-only, so it was not written.', { path }));
    fs.accessSync(this.#target, fs.constants.W_OK);
  }
}

/** Replaces or creates a file in one step. */
export function writeFileAtomically(path: string, content: string | Uint8Array): void {
  const replacement = new Replacement(path);
  try {
    replacement.append(typeof content === 'string' ? Buffer.from(content) : content);
    replacement.commit();
  } finally {
    replacement.discard();
  }
}

/** For a process that is about to end: leaves no draft behind. */
export function discardUnfinishedWrites(): void {
  for (const replacement of unfinished) replacement.discard();
}

function statusOf(path: string): fs.BigIntStats | undefined {
  return fs.statSync(path, { bigint: true, throwIfNoEntry: false });
}

function isSameVersion(a: fs.BigIntStats | undefined, b: fs.BigIntStats | undefined): boolean {
  return a?.ino === b?.ino && a?.size === b?.size && a?.ctimeNs === b?.ctimeNs && a?.mtimeNs === b?.mtimeNs;
}

function copyPermissions({ uid, gid, mode }: fs.BigIntStats, descriptor: number): void {
  try {
    // Only root can give a file away, but a member of its group can keep that.
    fs.fchownSync(descriptor, process.getuid?.() === 0 ? Number(uid) : -1, Number(gid));
  } catch {
    // Some file systems have no owners.
  }
  fs.fchmodSync(descriptor, Number(mode & 0o7777n));
}
