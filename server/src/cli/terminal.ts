import { getSystemErrorMap } from 'node:util';

/** Control characters and direction overrides in users' text must not steer the terminal. */
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202A-\u202E\u2066-\u2069]/gu;
const CLEAR_LINE = '\r\x1b[K';

let isOutputClosed = false;
let isShowingProgress = false;

/** Writes a result to standard output, no faster than its reader takes it. */
export async function print(data: string | Uint8Array): Promise<void> {
  if (isOutputClosed || data.length === 0) return;
  clearProgress();
  if (!process.stdout.listeners('error').includes(leaveToCallback)) process.stdout.on('error', leaveToCallback);
  const error = await new Promise<NodeJS.ErrnoException | null | undefined>((done) => process.stdout.write(data, done));
  if (!error) return;
  // A reader that has seen enough, such as `head`, is no reason to leave files half processed.
  isOutputClosed = true;
  if (error.code === 'EPIPE') return;
  note(`nko: standard output: ${getSystemErrorMap().get(error.errno ?? 0)?.[1] ?? error.message}`);
  process.exit(2);
}

/** A failed write reaches its callback, but would also end the process if nothing listened for it. */
function leaveToCallback(): void {}

/** Writes a summary or a message to standard error. */
export function note(message: string): void {
  clearProgress();
  console.error(printable(message));
}

/** Shows how far the work is, on a terminal only. */
export function showProgress(label: string, fractionDone?: number): void {
  if (!process.stderr.isTTY) return;
  const percent = fractionDone === undefined ? '' : ` ${Math.floor(100 * fractionDone)}%`;
  process.stderr.write(CLEAR_LINE + `${printable(label)}${percent}`.slice(1 - process.stderr.columns));
  isShowingProgress = true;
}

/** The `onProgress` of work on one file. */
export function progressOf(label: string): (fractionDone: number) => void {
  return (fractionDone) => {
    showProgress(label, fractionDone);
  };
}

export function clearProgress(): void {
  if (isShowingProgress) process.stderr.write(CLEAR_LINE);
  isShowingProgress = false;
}

export function printable(text: string): string {
  return text.replace(
    UNPRINTABLE,
    (control) => `<U+${control.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}>`,
  );
}

/** `1 file`, `2,000 files`. */
export function counted(count: number, noun: string): string {
  // `toLocaleString` would load the locale data, which takes longer than checking a short file.
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;
}
