import { lstatSync, realpathSync, statSync, type Stats } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { STANDARD_INPUT } from './read.ts';

/** The one absolute name of a file, whatever links and letter case lead to it. A path that leads nowhere stays. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** A path in the folder of what we keep between runs, and can do without. */
export function cachePathOf(...names: string[]): string {
  return join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'nko-tone', ...names);
}

/** Whether a path is a folder, or lies below it. */
export function isWithin(path: string, folder: string): boolean {
  return join(path, '/').startsWith(join(folder, '/'));
}

export function isLink(path: string): boolean {
  return statusBy(lstatSync, path)?.isSymbolicLink() ?? false;
}

export function isRegularFile(path: string): boolean {
  return statusBy(statSync, path)?.isFile() ?? false;
}

export function isFolder(path: string): boolean {
  return statusBy(statSync, path)?.isDirectory() ?? false;
}

export function hasHardLinks(path: string): boolean {
  return (statusBy(statSync, path)?.nlink ?? 1) > 1;
}

/** In bytes; 0 for a stream. */
export function sizeOf(path: string): number {
  return statusBy(statSync, path)?.size ?? 0;
}

/** Standard input, a named pipe or a device: it can be read only once, and only from start to end. */
export function isStream(path: string): boolean {
  if (path === STANDARD_INPUT) return true;
  const status = statusBy(statSync, path);
  return status !== undefined && !status.isFile() && !status.isDirectory();
}

/** What is wrong with a path is reported by whatever goes on to use it. */
function statusBy(stat: typeof statSync, path: string): Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
