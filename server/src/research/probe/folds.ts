import { groupBy } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import type { Token } from './token.ts';

/** A way to part the tokens, so that each is tested once by a classifier that never met its like. */
export interface Split {
  /** What no two folds share. */
  readonly by: 'speaker' | 'recording' | 'dialect';
  readonly folds: readonly Fold[];
}

export interface Fold {
  /** The speakers, recordings or dialect that it tests. */
  readonly names: readonly string[];
  /** The indices of their tokens. */
  readonly rows: readonly number[];
}

const MOST_FOLDS = 4;

/** Folds by speaker. One speaker can only be tested on other recordings. */
export function mainSplit(tokens: readonly Token[]): Split {
  const speakers = groupsOf(tokens, ({ speaker }) => speaker);
  if (speakers.length > 1) return { by: 'speaker', folds: stratify(speakers, tokens) };
  const recordings = groupsOf(tokens, ({ recording }) => recording.path);
  if (recordings.length > 1) return { by: 'recording', folds: stratify(recordings, tokens) };
  throw new UserError('one speaker in one recording leaves nothing to test on; give at least two of either');
}

/** One fold for each dialect; undefined unless there are several. */
export function dialectSplit(tokens: readonly Token[]): Split | undefined {
  const folds = groupsOf(tokens, ({ dialect }) => dialect ?? '');
  if (folds.length < 2) return undefined;
  const stray = tokens.find(({ dialect }) => dialect === undefined);
  if (stray) throw new UserError(`${stray.origin}: no dialect is given, though other tokens have one`);
  return { by: 'dialect', folds };
}

function groupsOf(tokens: readonly Token[], nameOf: (token: Token) => string): Fold[] {
  return Array.from(
    groupBy(tokens.keys(), (row) => nameOf(tokens[row]!)),
    ([name, rows]) => ({ names: [name], rows }),
  );
}

/** Largest first, each group joins the fold that has least of the tones that it brings. */
function stratify(groups: readonly Fold[], tokens: readonly Token[]): Fold[] {
  const byTone = groupBy(tokens, ({ tone }) => tone);
  const shareOf = (row: number): number => 1 / byTone.get(tokens[row]!.tone)!.length;
  const bins = groups.slice(0, MOST_FOLDS).map(() => ({ members: [] as Fold[], shares: new Map<string, number>() }));

  for (const group of groups.toSorted((a, b) => b.rows.length - a.rows.length)) {
    const overlaps = bins.map(({ members, shares }) =>
      // An empty fold goes first, so that none is left empty.
      members.length === 0
        ? -1
        : group.rows.reduce((total, row) => total + shareOf(row) * (shares.get(tokens[row]!.tone) ?? 0), 0),
    );
    const { members, shares } = bins[overlaps.indexOf(Math.min(...overlaps))]!;
    members.push(group);
    for (const row of group.rows) shares.set(tokens[row]!.tone, (shares.get(tokens[row]!.tone) ?? 0) + shareOf(row));
  }
  return bins.map(({ members }) => ({
    names: members.flatMap(({ names }) => names),
    rows: members.flatMap(({ rows }) => rows),
  }));
}
