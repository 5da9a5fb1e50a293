import type { Command } from 'commander';
import { restoreInParts } from '../../service/restoring/restore.ts';
import { workspaceFor } from '../inputs.ts';
import { runRestoring, withRestoringOptions, type RestoringOptions } from '../restoring.ts';

export function define(command: Command): void {
  withRestoringOptions(command).action((paths: string[], options: RestoringOptions) =>
    runRestoring(workspaceFor(options), paths, options, restoreInParts),
  );
}
