import { basename } from 'node:path';
import { readPart } from './read.ts';

export const SETTINGS_FILE_NAME = '.nko.json';
export const REVIEW_FILE_SUFFIX = '.nko-review.json';

// Users choose the names of priors and probes, so these are known by their first key.
const OWN_HEADER = /^\s*\{\s*"format"\s*:\s*"nko-/;
const HEADER_BYTES = 64;

/** Settings, review files, priors and probes hold N'Ko, but are not transcripts. */
export function isOwnFile(path: string): boolean {
  return hasOwnName(path) || OWN_HEADER.test(readPart(path, 0, HEADER_BYTES).toString());
}

export function isOwnText(path: string, text: string): boolean {
  return hasOwnName(path) || OWN_HEADER.test(text.slice(0, HEADER_BYTES));
}

export function hasOwnName(path: string): boolean {
  return basename(path) === SETTINGS_FILE_NAME || path.endsWith(REVIEW_FILE_SUFFIX);
}
