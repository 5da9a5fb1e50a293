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
  readonly #origin: string | undefined;
  #draft: { path: string; descriptor: number } | undefined;

  /** `origin` is the file that the content comes from. If that is private, a new file is as private. */
  constructor(path: string, origin?: string) {
    this.#path = path;
    this.#origin = origin;
    this.#before = onFile(path, () => statusOf(path));
    // A link stays a link: the file behind it is replaced.
    this.#target = this.#before ? onFile(path, () => fs.realpathSync(path)) : path;
  }

  /** Where the new content lies until it is committed. */
  get draftPath(): string {
    return onFile(this.#path, () => this.#openDraft().path);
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
    const permissions = this.#before ?? privacyOf(this.#origin);
    this.#draft = { path, descriptor: fs.openSync(path, 'wx', permissions ? 0o600 : 0o666) };
    unfinished.add(this);
    if (permissions) setPermissions(permissions, this.#draft.descriptor);
    return this.#draft;
  }

  // A move needs no right to the file itself, so it would get past a protection that the user set.
  #requireWritable(status: fs.BigIntStats): void {
    const path = this.#path;
    if (!status.isFile()) throw new UserError(t('{path}: not a regular file, so it was not written.', { path }));
    if ((status.mode & 0o222n) === 0n) throw new UserError(t('{path}: read-only, so it was not written.', { path }));
    fs.accessSync(this.#target, fs.constants.W_OK);
    // Here it is the folder that is at fault, and the user would look in vain at the file.
    const folder = dirname(this.#target);
    onFile(`${path}: ${folder}`, () => {
      fs.accessSync(folder, fs.constants.W_OK);
    });
  }
}

/** Replaces or creates a file in one step. */
export function writeFileAtomically(path: string, content: string | Uint8Array, origin?: string): void {
  const replacement = new Replacement(path, origin);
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

type Permissions = Pick<fs.BigIntStats, 'uid' | 'gid' | 'mode'>;

/** For a file that not everyone may read, the permissions of one made from it. */
function privacyOf(path: string | undefined): Permissions | undefined {
  const status = path === undefined ? undefined : statusOf(path);
  if (!status?.isFile() || status.mode & 0o004n) return undefined;
  return { uid: status.uid, gid: status.gid, mode: (status.mode & 0o060n) | 0o600n };
}

function setPermissions({ uid, gid, mode }: Permissions, descriptor: number): void {
  try {
    // Only root can give a file away, but a member of its group can keep that.
    fs.fchownSync(descriptor, process.getuid?.() === 0 ? Number(uid) : -1, Number(gid));
  } catch {
    // Some file systems have no owners.
  }
  // What one group was allowed must not pass to another, which gets what everyone else has.
  const isSameGroup = fs.fstatSync(descriptor).gid === Number(gid);
  fs.fchmodSync(descriptor, Number(isSameGroup ? mode & 0o7777n : (mode & 0o707n) | ((mode & 0o007n) << 3n)));
}
