import { Option, type Command } from 'commander';
import { STANDARD_INPUT } from '../files/read.ts';
import { UserError } from '../runtime/errors.ts';
import { applyEdits } from '../script/span.ts';
import type { Change } from '../service/document/change.ts';
import type { Document } from '../service/document/document.ts';
import { editedBytes, FileRewrite } from '../service/rewrite-file.ts';
import type { Workspace } from '../service/workspace.ts';
import { readWellFormed } from './inputs.ts';
import { print } from './terminal.ts';
import { diffHeader, diffHunks } from './unified-diff.ts';

/** Where changed text goes. With none of these set, it is printed. */
export interface Destination {
  readonly write?: boolean;
  readonly out?: string;
  readonly force?: boolean;
  readonly diff?: boolean;
  /** Standard output carries a report, so the text is not printed. */
  readonly isQuiet?: boolean;
}

/** Replacing what these lead to would lose what the shell has written there, as with `>>`. */
const STANDARD_OUTPUT_NAMES = ['-', '/dev/stdout', '/dev/fd/1', '/proc/self/fd/1'];

export function withDestination(command: Command): Command {
  return command
    .addOption(new Option('--write', 'change the files in place').conflicts('out'))
    .option('--out <file>', 'write the result to this file')
    .addOption(forceOption())
    .option('--diff', 'print what would change, and write nothing');
}

export function forceOption(): Option {
  return new Option('--force', 'let --out replace a file that is not an earlier result');
}

export function requireFit(files: readonly string[], { write, out, diff }: Destination): void {
  if (out !== undefined && files.length > 1)
    throw new UserError('--out takes one input file; use --write for several.');
  if (write && !diff && files.includes(STANDARD_INPUT)) throw new UserError('--write cannot change standard input.');
}

/** Whether the result goes to a file, rather than to standard output. */
export function writesFile({ write, out, diff }: Destination): boolean {
  return !diff && (out === undefined ? write === true : !STANDARD_OUTPUT_NAMES.includes(out));
}

/** Makes a change to one file and sends the result to its destination. Returns whether a file was written. */
export async function rewrite(
  workspace: Workspace,
  path: string,
  destination: Destination,
  changeOf: (document: Document) => Change | Promise<Change>,
): Promise<boolean> {
  const { out, force, diff, isQuiet } = destination;
  const file = writesFile(destination) ? new FileRewrite(path, out) : undefined;
  let header = diffHeader(path);
  // A function of its own, since a loop would hold on to one piece's change while it waits for the next.
  const rewritePiece = async (document: Document): Promise<void> => {
    const { piece } = document;
    const change = await changeOf(document);
    if (file) file.add(document, change);
    else if (!diff && !isQuiet) await print(editedBytes(piece, change.edits));
    else if (diff && change.edits.length > 0) {
      const mark = piece.isFirst && piece.encoding.byteOrderMark.length > 0 ? '\uFEFF' : '';
      const [before, after] = [mark + piece.text, mark + applyEdits(piece.text, change.edits)];
      await print(header + diffHunks(before, after, piece.lines.positionOf(0).line));
      header = '';
    }
  };
  try {
    for await (const document of readWellFormed(workspace, path)) await rewritePiece(document);
    if (!file || out === undefined) return (await file?.commit()) ?? false;
    const { commitOut } = await import('./out-file.ts');
    await commitOut(file, { path: out, source: path, force });
    return true;
  } finally {
    file?.discard();
  }
}
