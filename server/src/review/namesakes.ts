// Segments with the same letters, of which one may be a guess and another a person's.
import { groupBy } from '../runtime/collections.ts';
import { holdsGuesses, type Identity, type ReviewRecord } from './record.ts';

type Likeness = (identity: Identity) => string;

const BY_MARKS: Likeness[] = [({ marks }) => `${marks}`];
const BY_BOTH_NEIGHBOURS: Likeness[] = [
  ({ follows, precedes, occurrence }) => `${follows} ${precedes} ${occurrence}`,
  ({ follows, precedes }) => `${follows} ${precedes}`,
];
const BY_ONE_NEIGHBOUR: Likeness[] = [({ follows }) => `${follows}`, ({ precedes }) => `${precedes}`];
const BY_ORDER: Likeness[] = [({ occurrence }) => `${occurrence}`, () => ''];

interface Doubts {
  /** A record from beyond this line may belong to a later piece, so only its neighbours can place it. */
  readonly lastLine: number;
  /** Whether a record's line had a namesake with other marks, and seems to be gone. */
  readonly isDeleted: (record: ReviewRecord) => boolean;
}

/**
 * Gives each record one of the `candidates`, which are indices of segments, going from the surest sign to the weakest.
 * Where a sign fits both a guess and a person's line, the segment is the person's.
 */
export function pairNamesakes(
  records: readonly ReviewRecord[],
  candidates: readonly number[],
  segments: readonly Identity[],
  { lastLine, isDeleted }: Doubts,
): Map<ReviewRecord, number> {
  const pairs = new Map<ReviewRecord, number>();
  const free = new Set(candidates);
  const pairBy = (likeness: Likeness, claimants: readonly ReviewRecord[]): void => {
    const waiting = claimants.filter((record) => !pairs.has(record));
    if (waiting.length === 0) return;
    const keyOf = (identity: Identity): string => `${likeness(identity)} ${identity.tier}`;
    const queues = groupBy([...free].reverse(), (index) => keyOf(segments[index]!));
    for (const record of waiting) {
      const index = queues.get(keyOf(record))?.pop();
      if (index === undefined) continue;
      pairs.set(record, index);
      free.delete(index);
    }
  };

  const isHere = ({ line }: ReviewRecord): boolean => line <= lastLine;
  // A deleted line leaves a neighbour to the namesake beside it, which may have no record to claim it.
  const isContested = records.length > 1 || candidates.length > 1;
  const rounds: [Likeness[], readonly ReviewRecord[]][] = [
    [BY_MARKS, records.filter(isHere)],
    [BY_BOTH_NEIGHBOURS, records],
    [BY_ONE_NEIGHBOUR, records.filter((record) => isContested || !isDeleted(record))],
    [BY_ORDER, records.filter((record) => isHere(record) && !isDeleted(record))],
  ];
  for (const [likenesses, claimants] of rounds) {
    const guessed = groupBy(claimants, ({ words }) => holdsGuesses(words));
    for (const isGuessed of [false, true])
      for (const likeness of likenesses) pairBy(likeness, guessed.get(isGuessed) ?? []);
  }
  return pairs;
}
