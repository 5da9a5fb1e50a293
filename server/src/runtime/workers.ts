import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import { t } from '@vscode/l10n';
import type { Piscina } from 'piscina';
import { UserError } from './errors.ts';
import { awaitNativeCallsAtExit } from './native-calls.ts';
import { packageFile } from './package-file.ts';

/** The exports of a `*.worker.ts` module: functions of one cloneable argument. */
type Tasks<Module> = { [Name in keyof Module]: (input: never) => unknown };

export type RunInWorker<Module extends Tasks<Module>> = <Name extends keyof Module & string>(
  task: Name,
  input: Parameters<Module[Name]>[0],
) => Promise<Awaited<ReturnType<Module[Name]>>>;

/**
 * Runs the exports of `<name>.worker.ts` off this thread. Threads start on demand, are replaced when they die, and
 * never keep the process alive.
 */
export function workerPool<Module extends Tasks<Module>>(
  name: string,
  maxThreads = availableParallelism(),
): RunInWorker<Module> {
  let pool: Promise<Piscina> | undefined;
  return async (task, input) => {
    pool ??= startPool(name, maxThreads);
    return (await pool).run(input, { name: task }).catch(rethrow) as Promise<never>;
  };
}

async function startPool(name: string, maxThreads: number): Promise<Piscina> {
  // ONNX Runtime reads this from the process, so a worker's own environment is too late.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  awaitNativeCallsAtExit();
  const { Piscina: Pool } = await import('piscina');
  const filename = pathToFileURL(packageFile(`dist/${name}.worker.mjs`)).href;
  return new Pool({ filename, minThreads: 1, maxThreads, idleTimeout: 60_000 });
}

function rethrow(error: unknown): never {
  if (isDeath(error)) {
    const message = t('A worker thread stopped before it was done, perhaps for lack of memory: {cause}', {
      cause: error.message,
    });
    throw new UserError(message, { cause: error });
  }
  const isUsers = error instanceof Error && error.stack?.startsWith(`${UserError.prototype.name}:`);
  throw isUsers ? new UserError(error.message, { cause: error }) : error;
}

/** Piscina gives the exit of a thread no code, only this message. */
function isDeath(error: unknown): error is Error {
  if (!(error instanceof Error)) return false;
  return (
    (error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY' || error.message.startsWith('worker exited')
  );
}
