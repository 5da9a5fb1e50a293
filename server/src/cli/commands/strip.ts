import type { Command } from 'commander';
import { strip } from '../../service/checking/fixes.ts';
import { findFiles, forEachFile, withInputs, workspaceFor, type InputOptions } from '../inputs.ts';
import { requireFit, rewrite, withDestination, type Destination } from '../rewrite.ts';
import { counted, note } from '../terminal.ts';

export function define(command: Command): void {
  withDestination(withInputs(command)).action(run);
}

async function run(paths: string[], options: InputOptions & Destination): Promise<void> {
  const workspace = workspaceFor(options, { prior: 'none' });
  const files = await findFiles(workspace, paths);
  requireFit(files, options);
  let written = 0;
  await forEachFile(files, async (path) => {
    if (await rewrite(workspace, path, options, (document) => strip(document))) written++;
  });
  if (options.write && !options.diff) note(`Changed ${counted(written, 'file')}.`);
}
