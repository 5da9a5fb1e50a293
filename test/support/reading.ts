import { resolve } from 'node:path';
import type { ReadContext, Reading } from '../../server/src/formats/format.ts';
import { openReader } from '../../server/src/formats/registry.ts';
import { applyEdits } from '../../server/src/script/span.ts';

/** Where test files claim to be. Nothing is read from disk. */
export const inCorpus = (...parts: string[]) => resolve('/corpus/data/train', ...parts);

export async function open(fileName: string, file: string, options: Partial<ReadContext> = {}) {
  return openReader(
    { path: inCorpus(fileName), tiers: [], sibling: () => undefined, ...options },
    file.slice(0, 65_536),
  );
}

export async function read(fileName: string, file: string, options?: Partial<ReadContext>) {
  return (await open(fileName, file, options)).reader.read(file);
}

export async function textsOf(fileName: string, file: string, options?: Partial<ReadContext>) {
  return (await read(fileName, file, options)).segments.map((segment) => segment.text);
}

/** The file with each match of `from` in its segments' text replaced by `to`. */
export function replaceIn(file: string, { segments }: Reading, from: string | RegExp, to: string) {
  const edits = segments.flatMap(({ text, source }) =>
    source.edit(
      Array.from(text.matchAll(new RegExp(from, 'gu')), ({ 0: match, index }) => ({
        start: index,
        end: index + match.length,
        text: to,
      })),
    ),
  );
  return applyEdits(file, edits);
}

export async function edited(
  fileName: string,
  file: string,
  from: string | RegExp,
  to: string,
  options?: Partial<ReadContext>,
) {
  return replaceIn(file, await read(fileName, file, options), from, to);
}

/** Each fault as `scope line: message`. */
export async function faultsOf(fileName: string, file: string) {
  const { faults } = await read(fileName, file);
  return faults.map(({ scope, start, message }) => `${scope} ${file.slice(0, start).split('\n').length}: ${message}`);
}

/** Each group of twins as `tier:word` for each place. */
export const twinsOf = ({ twins }: Reading) =>
  twins.map((group) => group.map(({ segment, start, end }) => `${segment.tier}:${segment.text.slice(start, end)}`));

export const seconds = (startSeconds: number, endSeconds: number) => ({ startSeconds, endSeconds });

/** Three toned words, and two of them without their tones. */
export const [A, KA, NA] = ['\u07CA\u07EC', '\u07DE\u07CA\u07EC', '\u07E3\u07CA\u07EB'] as const;
export const [BARE_A, BARE_KA] = ['\u07CA', '\u07DE\u07CA'] as const;
