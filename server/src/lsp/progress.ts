import type { WorkDoneProgressServerReporter } from 'vscode-languageserver';
import type { Work } from '../service/document/predict.ts';
import type { Session } from './session.ts';

/** Work that ends sooner than this is better off without a progress bar. */
const QUIET_MILLISECONDS = 300;

/** Runs slow work under a progress bar with a cancel button. The result is undefined if it was cancelled. */
export async function withProgress<T>(
  { connection, notices }: Session,
  title: string,
  cancellation: AbortController,
  run: (work: Work & { signal: AbortSignal }) => T | Promise<T>,
): Promise<T | undefined> {
  const { signal } = cancellation;
  let reporter: WorkDoneProgressServerReporter | undefined;
  let shown: Promise<void> | undefined;
  const show = async (): Promise<void> => {
    reporter = await connection.window.createWorkDoneProgress();
    reporter.token.onCancellationRequested(() => {
      cancellation.abort();
    });
    reporter.begin(title, 0, undefined, true);
  };
  const timer = setTimeout(() => {
    shown = show().catch(notices.log);
  }, QUIET_MILLISECONDS);
  try {
    const result = await run({ signal, onProgress: (fraction) => reporter?.report(100 * fraction) });
    return signal.aborted ? undefined : result;
  } catch (error) {
    if (signal.aborted) return undefined;
    throw error;
  } finally {
    clearTimeout(timer);
    void shown?.then(() => reporter?.done());
  }
}
