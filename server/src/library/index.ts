// What `import … from 'nko-tone'` gives. Text goes in and data comes out; no file is written.
import { applyEdits, type Edit } from '../script/span.ts';
import { check as checkDocument } from '../service/checking/check.ts';
import type { Document } from '../service/document/document.ts';
import { problemEntry, requireWellFormed, wordEntry } from '../service/entries.ts';
import type { ProblemEntry, WordEntry } from '../service/entry-types.ts';
import { strip as stripDocument } from '../service/checking/fixes.ts';
import { restore as restoreDocument } from '../service/restoring/restore.ts';
import { Workspace } from '../service/workspace.ts';

export type { ProblemEntry, WordEntry };

export interface Options {
  /** The file that the text is from. It decides the format, and which settings and review file apply. */
  readonly path?: string;
  /** Overrides the choice of format by name and content. */
  readonly format?: string;
  readonly signal?: AbortSignal;
}

export interface Restored {
  readonly text: string;
  /** Every word that was considered. Those that are not `stable` are guesses that a person should review. */
  readonly words: readonly WordEntry[];
}

/** The problems of a transcript, as `nko check --format json` lists them. `quick` skips the context model. */
export async function check(
  text: string,
  options: Options & { readonly quick?: boolean } = {},
): Promise<ProblemEntry[]> {
  const document = await open(text, options);
  const problems = await checkDocument(document, { quick: options.quick, signal: options.signal });
  return problems.map((problem) => problemEntry(document, problem));
}

/** The transcript with the best tones on its untoned text. `respell` also mends a recogniser's spelling. */
export async function restore(text: string, options: Options & { readonly respell?: boolean } = {}): Promise<Restored> {
  const document = await open(text, options);
  const { edits, words } = await restoreDocument(document, { respell: options.respell, signal: options.signal });
  return { text: edited(text, edits), words: words.map((word) => wordEntry(document, word)) };
}

/** The transcript without its tone marks. */
export async function strip(text: string, options: Options = {}): Promise<string> {
  const { edits } = stripDocument(await open(text, options));
  return edited(text, edits);
}

let workspace: Workspace | undefined;

async function open(text: string, { path, format }: Options): Promise<Document> {
  workspace ??= new Workspace({ folder: process.cwd() });
  const source = { path: path ?? '-', hasNoFile: path === undefined, format, text: text.slice(markOf(text).length) };
  const document = await workspace.open(source);
  requireWellFormed(document);
  return document;
}

function edited(text: string, edits: readonly Edit[]): string {
  const mark = markOf(text);
  return mark + applyEdits(text.slice(mark.length), edits);
}

/** `readFile` leaves a byte order mark in the text. */
function markOf(text: string): string {
  return text.startsWith('\uFEFF') ? '\uFEFF' : '';
}
