import { Option, type Command } from 'commander';
import { sizeOf } from '../files/paths.ts';
import { FORMAT_NAMES } from '../formats/registry.ts';
import { messageOf, UserError } from '../runtime/errors.ts';
import type { Document } from '../service/document/document.ts';
import { faultError, requireWellFormed } from '../service/entries.ts';
import { Workspace } from '../service/workspace.ts';
import type { SettingsFile } from '../settings/schema.ts';
import { reportFailure } from './failure.ts';
import { reportMissedTiers, watchTiers } from './named-tiers.ts';
import { clearProgress, counted, note, showProgress } from './terminal.ts';

/** Past this many, the bad rows of a piece are counted rather than listed. */
const MAX_LISTED_FAULTS = 20;

/** A file this large takes minutes either way, and then it matters more to leave memory for other programs. */
const HUGE_FILE_BYTES = 64 * 2 ** 20;

export interface InputOptions {
  readonly tier?: string[];
  readonly inputFormat?: string;
  readonly prior?: string;
  readonly anyScript?: boolean;
}

/** Adds the paths, and the flags that say how to read them. */
export function withInputs(command: Command): Command {
  return withInputOptions(command.argument('<path...>', 'files, folders, or - for standard input'));
}

export function withInputOptions(command: Command): Command {
  return command
    .option('--tier <name>', 'read only this tier, field or column; may be repeated', appended)
    .addOption(new Option('--input-format <name>', 'read as this format, whatever the name').choices(FORMAT_NAMES));
}

export function priorOption(): Option {
  return new Option('--prior <builtin|none|file>', 'the text prior; a file comes from `nko learn`');
}

export function workspaceFor(options: InputOptions, overrides: SettingsFile = {}): Workspace {
  const { tier, prior, inputFormat, anyScript } = options;
  return new Workspace({
    folder: process.cwd(),
    format: inputFormat,
    anyScript,
    overrides: { tiers: tier, prior, ...overrides },
  });
}

/** The files that the paths stand for. What cannot be listed is reported, and so is finding nothing. */
export async function findFiles(workspace: Workspace, paths: readonly string[]): Promise<string[]> {
  const { files, skipped, errors } = await workspace.find(paths);
  errors.forEach(reportFailure);
  if (skipped > 0) note(`Skipped ${counted(skipped, 'path')}: ignored, hidden, linked, or nko's own.`);
  if (files.length === 0 && errors.length === 0) reportFailure(new UserError(`no transcript in ${paths.join(', ')}`));
  if (files.some((path) => sizeOf(path) > HUGE_FILE_BYTES)) (await import('../runtime/memory.ts')).favourMemory();
  return files;
}

/** One file's failure is reported and never stops the others. Returns how many were done. */
export async function forEachFile(files: readonly string[], handle: (path: string) => Promise<void>): Promise<number> {
  let done = 0;
  const unnamed: string[] = [];
  for (const [index, path] of files.entries()) {
    if (files.length > 1) showProgress(path, index / files.length);
    try {
      await handle(path);
      done++;
    } catch (error) {
      reportFailure(error);
      // Some causes, such as a broken prior, are shared by many files and name none of them.
      if (files.length > 1 && !messageOf(error).includes(path)) unnamed.push(path);
    }
  }
  if (unnamed.length > 0) {
    const others = unnamed.length > 1 ? ` and ${counted(unnamed.length - 1, 'other file')}` : '';
    note(`nko: could not finish ${unnamed[0]!}${others}.`);
  }
  reportMissedTiers();
  clearProgress();
  return done;
}

/** The documents of a file that is well formed, bar single bad rows, which are reported. */
export async function* readWellFormed(workspace: Workspace, path: string): AsyncGenerator<Document> {
  for await (const document of workspace.read(path)) {
    requireWellFormed(document);
    reportFaults(document);
    yield document;
  }
}

export function reportFaults(document: Document): void {
  watchTiers(document);
  const { faults, remark } = document.piece.reading;
  if (remark !== undefined && document.piece.isFirst) note(`nko: ${document.path}: ${remark}`);
  for (const fault of faults.slice(0, MAX_LISTED_FAULTS)) reportFailure(faultError(document, fault));
  if (faults.length > MAX_LISTED_FAULTS)
    note(`nko: ${document.path}: and ${counted(faults.length - MAX_LISTED_FAULTS, 'more fault')}`);
}

export function appended(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}
