import { homedir } from 'node:os';
import { extname, join, posix, resolve } from 'node:path';
import { t } from '@vscode/l10n';
import type { AudioLink } from '../segment.ts';

const REMOTE = /^(?!file:)[a-z][a-z\d+.-]+:\/\/|^file:\/\/(?!\/[^/]|localhost\/|[a-z]:)|^\/\//i;
const ABSOLUTE = /^(\/|[a-z]:\/|file:)/i;

/** How many of a path's last parts are looked for in the transcript's folder. */
const TAIL_LENGTHS = [3, 2, 1];

/** `a.srt` and `a.nqo.srt` both go with `a.wav`. */
export function sameStemAudio(path: string): AudioLink {
  const stem = path.slice(0, path.length - extname(path).length);
  const withoutLanguage = stem.replace(/(?<=[^/\\])\.[a-z]{2,3}([-_][a-z\d]{2,8}){0,3}$/i, '');
  return { paths: [], stems: stem === withoutLanguage ? [stem] : [stem, withoutLanguage] };
}

/** The recording that a transcript names. A relative path is tried from each of `folders`, the first being its own. */
export function namedAudio(named: string, folders: readonly string[]): AudioLink {
  const path = named.trim().replaceAll('\\', '/');
  // Opening a network share would be a network call as much as fetching a URL.
  if (REMOTE.test(path)) return refusedAudio(t('"{link}" is not a local file, and is not fetched.', { link: named }));
  // A manifest names millions of recordings, and checking its text needs none.
  return {
    get paths() {
      return placesOf(path, folders);
    },
    get stems() {
      return posix.extname(path) === '' ? this.paths : [];
    },
  };
}

/** As Hugging Face's `file_name`, which must stay within the folder of the metadata. */
export function containedAudio(named: string, folder: string): AudioLink {
  const path = posix.normalize(named.trim().replaceAll('\\', '/'));
  const leaves = ABSOLUTE.test(path) || path.startsWith('../');
  if (leaves) return refusedAudio(t('"{link}" lies outside the folder of the metadata.', { link: named }));
  return namedAudio(named, [folder]);
}

export function refusedAudio(refusal: string): AudioLink {
  return { paths: [], stems: [], refusal };
}

function placesOf(link: string, folders: readonly string[]): string[] {
  const places = pathsOf(link).flatMap((path) => {
    const direct = folders.map((folder) => resolve(folder, path));
    if (!ABSOLUTE.test(path) && !path.startsWith('../')) return direct;
    // Such a path mostly leads to someone else's computer, and the recording has come along with the transcript.
    const parts = path.split('/').filter((part) => part !== '..');
    return [...direct, ...TAIL_LENGTHS.map((length) => join(folders[0]!, ...parts.slice(-length)))];
  });
  return [...new Set(places)];
}

/** ELAN's file URLs are seldom valid ones: they may or may not be percent-encoded. */
function pathsOf(link: string): string[] {
  if (link.startsWith('~/')) return [homedir() + link.slice(1)];
  const path = link.replace(/^file:(\/\/(localhost)?)?/i, '').replace(/^\/(?=[a-z]:|\.\.?\/)/i, '');
  try {
    return [path, decodeURI(path)].filter((candidate) => !REMOTE.test(candidate.replaceAll('\\', '/')));
  } catch {
    return [path];
  }
}
