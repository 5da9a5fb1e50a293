import type { ReadContext } from '../../../formats/format.ts';
import { isAudioFile } from '../../../formats/audio-names.ts';
import { findLayout } from '../../../formats/syntax/table-layout.ts';
import { cellText, rowsOf } from '../../../formats/syntax/table-rows.ts';
import { parseSeconds } from '../../../formats/syntax/times.ts';
import { describeField, factReader, type RoleValues } from '../../../formats/transcript/fields.ts';
import { isNamed, plainName } from '../../../formats/transcript/selection.ts';
import { containsNko } from '../../../script/words.ts';
import type { Observer } from '../token.ts';
import { namesDialect, namesTone, type Label, type LabelFile } from './labels.ts';

/** As in `start_s`, `End (ms)` and Praat's `xmin`. */
const TIME_COLUMN = /^(.+?)(?:_(?:in_)?(?:s|secs?|seconds|(ms|msecs?|milliseconds)))?$/;
const PRAAT_NAMES: Readonly<Record<string, string>> = { xmin: 'start', tmin: 'start', xmax: 'end', tmax: 'end' };

interface Column {
  readonly name: string;
  readonly role: keyof RoleValues | undefined;
  readonly secondsPerUnit: number;
}

/** The labels of a table with a column of tones, or undefined if it has none. Bad rows are reported and passed over. */
export function tableLabels(file: LabelFile, observer: Observer): Label[] | undefined {
  const { text, context, lineOf, failAt } = file;
  const { names = [], dialect, preamble } = findLayout(context, text);
  const rows = Array.from(rowsOf(text, preamble.length, dialect), ({ start, cells }) => ({
    start,
    values: cells.map((cell) => cellText(text, cell, dialect).text.trim()),
  })).filter(({ values }) => values.some(Boolean) && values.join() !== names.join());

  const toneColumn = toneColumnOf(names, file);
  if (toneColumn < 0) return undefined;
  if (!namesTone(names[toneColumn]!) && rows.some(({ values }) => containsNko(values[toneColumn] ?? '')))
    return undefined;
  const dialectColumn = names.findIndex(namesDialect);
  const columns = names.map((name) => columnNamed(name, context));
  const readFacts = factReader(context);

  return rows.flatMap(({ start, values }) => {
    const roles = rolesOf(values, columns);
    const facts = readFacts(roles);
    const tone = values[toneColumn] ?? '';
    const problem = problemOf(values, columns, roles, { ...facts, tone });
    if (problem === undefined) return { ...facts, tone, dialect: values[dialectColumn], line: lineOf(start) };
    observer.failed(failAt(start, problem));
    observer.dropped('badRow', 1);
    return [];
  });
}

function toneColumnOf(names: readonly string[], { context, failAt }: LabelFile): number {
  const fitting = names.filter((name) => (context.tiers.length > 0 ? isNamed(context, name) : namesTone(name)));
  const plain = fitting.filter((name) => plainName(name) === 'tone');
  if (fitting.length > 1 && plain.length !== 1) {
    throw failAt(0, `The tones may be in any of these columns: ${fitting.join(', ')}. Name one with --tier.`);
  }
  return fitting.length === 0 ? -1 : names.indexOf(plain[0] ?? fitting[0]!);
}

function columnNamed(name: string, context: ReadContext): Column {
  const [, stem = '', milliseconds] = TIME_COLUMN.exec(plainName(name)) ?? [];
  const { role } = describeField(context, [PRAAT_NAMES[stem] ?? stem]);
  return { name, role, secondsPerUnit: milliseconds ? 0.001 : 1 };
}

function rolesOf(values: readonly string[], columns: readonly Column[]): RoleValues {
  const roles: RoleValues = {};
  columns.forEach(({ role, secondsPerUnit }, index) => {
    const value = values[index];
    if (!role || !value) return;
    const seconds = ['start', 'offset', 'end', 'duration'].includes(role) ? parseSeconds(value) : undefined;
    roles[role] ??= seconds === undefined ? value : seconds * secondsPerUnit;
  });
  roles.audio ??= values.find(isAudioFile);
  // A duration with no start is a measurement, and does not say where the token lies.
  return (roles.start ?? roles.offset) === undefined ? { ...roles, duration: undefined } : roles;
}

function problemOf(
  values: readonly string[],
  columns: readonly Column[],
  roles: RoleValues,
  label: Omit<Label, 'line'>,
): string | undefined {
  if (values.slice(columns.length).some(Boolean))
    return `This row has ${values.length} fields, but the header has ${columns.length}.`;
  if (label.tone === '') return 'This row has no tone.';
  if (!label.audio) return 'This row names no recording.';
  if (label.speaker === undefined && columns.some(({ role }) => role === 'speaker')) return 'This row has no speaker.';
  const isTimed = (roles.start ?? roles.offset ?? roles.end) !== undefined;
  const isSound = label.time !== undefined && label.time.startSeconds >= 0 && label.time.endSeconds < Infinity;
  return isTimed && !isSound ? 'This row needs a start and a later end in seconds, or neither.' : undefined;
}
