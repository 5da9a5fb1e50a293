import type { Piece } from '../../files/pieces.ts';
import type { Segment } from '../../formats/segment.ts';
import { anchorAgain } from '../../review/anchor.ts';
import { fingerprintOf, identify, withTellingMarks } from '../../review/identity.ts';
import { holdsGuesses, type ReviewEntry, type ReviewRecord, type Standing } from '../../review/record.ts';
import { followRenamedTiers } from '../../review/renamed-tiers.ts';
import { canonical } from '../../script/words.ts';
import type { Analysis } from './analysis.ts';

/** A segment as a change leaves it. */
export interface Revision {
  readonly text: string;
  /** These take the place of earlier entries for the same word and spelling. */
  readonly entries: readonly ReviewEntry[];
  /** Spellings that the change wrote with confidence, which no earlier entry may call pending. */
  readonly cleared: readonly Pick<ReviewEntry, 'index' | 'spelling'>[];
}

const NO_STANDINGS: ReadonlyMap<number, Standing> = new Map();

/** An edit leaves most segments with the entries and the text that they had. */
const standingsByEntries = new WeakMap<
  readonly ReviewEntry[],
  { analysis: Analysis; standings: ReadonlyMap<number, Standing> }
>();

/** The review file's records, laid over the segments of one document. */
export class DocumentReview {
  /** The records that belong to none of these segments. */
  readonly unplaced: readonly ReviewRecord[] = [];
  readonly #piece: Piece;
  readonly #analysisOf: (segment: Segment) => Analysis;
  readonly #entries = new Map<Segment, readonly ReviewEntry[]>();

  constructor(piece: Piece, records: readonly ReviewRecord[], analysisOf: (segment: Segment) => Analysis) {
    this.#piece = piece;
    this.#analysisOf = analysisOf;
    if (records.length === 0) return;

    const { segments } = piece.reading;
    const fingerprints = segments.map((segment) => ({
      tier: segment.tier,
      fingerprint: analysisOf(segment).fingerprint,
    }));
    const isWholeFile = piece.isFirst && piece.isLast && piece.hasAllTiers;
    const current = isWholeFile ? followRenamedTiers(records, fingerprints) : records;
    const { entries, unplaced } = anchorAgain(current, fingerprints, lastOwnLine(piece));
    for (const [index, words] of entries) this.#entries.set(segments[index]!, words);
    this.unplaced = unplaced;
  }

  /** By word index. An entry holds only while its word is spelled as recorded, so editing a word settles it. */
  standingsOf(segment: Segment): ReadonlyMap<number, Standing> {
    const entries = this.#entries.get(segment);
    if (!entries) return NO_STANDINGS;
    const analysis = this.#analysisOf(segment);
    let known = standingsByEntries.get(entries);
    if (known?.analysis !== analysis) {
      const holding = entries.filter(({ index, spelling }) => isSpelled(analysis.words[index]?.text, spelling));
      standingsByEntries.set(
        entries,
        (known = { analysis, standings: new Map(holding.map((entry) => [entry.index, entry])) }),
      );
    }
    return known.standings;
  }

  /**
   * The records of these segments once revised. Entries that no longer hold are kept, since an undo would bring
   * their spellings back, unless they are to be pruned.
   */
  recordsAfter(revisions: ReadonlyMap<Segment, Revision>, stale: 'keep' | 'prune'): ReviewRecord[] {
    const { reading, lines } = this.#piece;
    const entries = reading.segments.map((segment) => this.#entriesAfter(segment, revisions.get(segment), stale));
    const lost = stale === 'keep' ? this.unplaced : [];
    if (lost.length === 0 && entries.every((words) => words.length === 0)) return [];

    const identities = withTellingMarks(
      identify(
        reading.segments.map((segment) => {
          const revision = revisions.get(segment);
          const fingerprint = revision ? fingerprintOf(revision.text) : this.#analysisOf(segment).fingerprint;
          return { tier: segment.tier, fingerprint };
        }),
      ),
    );
    const guessedLetters = new Set([
      ...identities.filter((_, index) => holdsGuesses(entries[index]!)).map(({ letters }) => letters),
      ...lost.filter(({ words }) => holdsGuesses(words)).map(({ letters }) => letters),
    ]);
    return reading.segments.flatMap((segment, index) => {
      const words = entries[index]!;
      if (words.length === 0 && !guessedLetters.has(identities[index]!.letters)) return [];
      const { line } = lines.positionOf(segment.source.rangeOf({ start: 0, end: 1 }).start);
      return [{ line, ...identities[index]!, words }];
    });
  }

  #entriesAfter(segment: Segment, revision: Revision | undefined, stale: 'keep' | 'prune'): readonly ReviewEntry[] {
    const earlier = this.#entries.get(segment) ?? [];
    const standings = this.standingsOf(segment);
    const keyOf = ({ index, spelling }: Pick<ReviewEntry, 'index' | 'spelling'>): string =>
      stale === 'keep' ? `${index} ${spelling}` : `${index}`;
    const replaced = new Set(
      earlier.length > 0 && revision ? [...revision.entries, ...revision.cleared].map(keyOf) : [],
    );
    const kept = earlier.filter(
      (entry) => !replaced.has(keyOf(entry)) && (stale === 'keep' || standings.get(entry.index) === entry),
    );
    return [...kept, ...(revision?.entries ?? [])].sort((a, b) => a.index - b.index);
  }
}

/** Records from beyond this line were written for later pieces. A piece's last line break starts the next one. */
export function lastOwnLine(piece: Piece): number {
  return piece.isLast ? Infinity : piece.lines.lastLine - 1;
}

function isSpelled(word: string | undefined, spelling: string): boolean {
  return word === spelling || (word !== undefined && canonical(word) === canonical(spelling));
}
