import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { packageFile } from '../../server/src/runtime/package-file.ts';

export const CLI = packageFile('dist/cli.js');

/** Runs the built command as a user would. */
export function nko(args: string[], options: Pick<SpawnSyncOptions, 'cwd' | 'input' | 'env' | 'timeout'> = {}) {
  const run = spawnSync(process.execPath, [CLI, ...args], { ...options, maxBuffer: 2 ** 30 });
  return {
    status: run.status,
    bytes: run.stdout,
    stdout: run.stdout.toString(),
    stderr: run.stderr.toString(),
    get json() {
      return JSON.parse(run.stdout.toString());
    },
  };
}
