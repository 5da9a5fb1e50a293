import { basename } from 'node:path';
import { t } from '@vscode/l10n';
import { UserError } from '../runtime/errors.ts';
import type { Format, ReadContext, Reader } from './format.ts';
import { plainText } from './plain-text.ts';

/** The more particular of two formats comes first. */
const FORMATS: readonly Format[] = [plainText];

export const FORMAT_NAMES: readonly string[] = FORMATS.map((format) => format.name);

/** Opens a file in the named format, or else in the one that its name and its first 64 KB or so point to. */
export async function openReader(
  context: ReadContext,
  head: string,
  formatName?: string,
): Promise<{ format: string; reader: Reader }> {
  const format = formatName === undefined ? detect(context.path, head) : named(formatName);
  return { format: format.name, reader: await format.open(context, head) };
}

/** Whether a folder run reads the file. */
export function isTranscriptPath(path: string): boolean {
  return goingBy(path).length > 0;
}

function detect(path: string, head: string): Format {
  const byName = goingBy(path);
  // Anything at all gets saved as `.txt`, so that name says no more than none.
  const candidates = byName.length === 0 || byName.includes(plainText) ? FORMATS : byName;
  return candidates.find((format) => format.claims?.(head)) ?? byName.at(-1) ?? plainText;
}

function goingBy(path: string): Format[] {
  return FORMATS.filter((format) => format.fileNames.test(basename(path)));
}

function named(name: string): Format {
  const format = FORMATS.find((format) => format.name === name);
  if (format) return format;
  throw new UserError(
    t('There is no format "{name}". Choose from: {names}.', { name, names: FORMAT_NAMES.join(', ') }),
  );
}
