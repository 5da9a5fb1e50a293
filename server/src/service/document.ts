import { lacksTones } from '../checks/untoned-text.ts';
import type { Piece } from '../files/pieces.ts';
import type { Segment, WordPlace } from '../formats/segment.ts';
import type { TonePrior } from '../prior/prior.ts';
import type { ReviewRecord, Standing } from '../review/record.ts';
import { firstIndexWhere, getOrAdd, groupBy } from '../runtime/collections.ts';
import { touches, type Span } from '../script/span.ts';
import type { Word } from '../script/words.ts';
import type { Settings } from '../settings/settings.ts';
import { Analysis } from './analysis.ts';
import { DocumentReview } from './document-review.ts';
import { Twins } from './twins.ts';

export interface DocumentParts {
  readonly path: string;
  readonly piece: Piece;
  readonly settings: Settings;
  readonly prior: TonePrior;
  readonly records: readonly ReviewRecord[];
}

/** A word of a document: its text, its span in its segment, and which of the segment's words it is. */
export interface DocumentWord extends Word, WordPlace {
  readonly index: number;
}

/** `unclear` is a segment without marks that is short enough to be right as it stands. */
export type Toning = 'toned' | 'untoned' | 'unclear';

/** One version of a transcript, or one piece of a very large one, with all that applies to it. It never changes. */
export class Document implements DocumentParts {
  readonly path: string;
  readonly piece: Piece;
  readonly settings: Settings;
  readonly prior: TonePrior;
  readonly records: readonly ReviewRecord[];
  readonly segments: readonly Segment[];
  readonly #analysesByText = new Map<string, Analysis>();
  readonly #analyses = new Map<Segment, Analysis>();
  readonly #markedShares = new Map<string, number>();
  #tiers: Map<string, Segment[]> | undefined;
  #review: DocumentReview | undefined;
  #twins: Twins | undefined;

  constructor(parts: DocumentParts, previous?: Document) {
    ({ path: this.path, piece: this.piece, settings: this.settings, prior: this.prior, records: this.records } = parts);
    this.segments = parts.piece.reading.segments;
    const isComparable =
      previous?.settings === parts.settings && previous.prior === parts.prior && previous.path === parts.path;
    if (!isComparable) return;
    for (const { text } of this.segments) {
      this.#analysesByText.set(text, previous.#analysesByText.get(text) ?? new Analysis(detached(text)));
    }
  }

  /** A `.fac` file describes sound. It is not Manding, so nothing guesses, doubts or learns its tones. */
  get isSoundCode(): boolean {
    return /\.fac$/i.test(this.path);
  }

  get review(): DocumentReview {
    return (this.#review ??= new DocumentReview(this.piece, this.records, (segment) => this.analysisOf(segment)));
  }

  get twins(): Twins {
    return (this.#twins ??= new Twins(this.piece.reading.twins));
  }

  analysisOf(segment: Segment): Analysis {
    return getOrAdd(this.#analyses, segment, () => this.#analysisOfText(segment.text));
  }

  wordsOf(segment: Segment): DocumentWord[] {
    return this.analysisOf(segment).words.map(({ text, start, end }, index) => ({ text, start, end, segment, index }));
  }

  /** The word that a span of a segment starts in, or that a caret touches. */
  wordIn({ segment, start, end }: WordPlace): DocumentWord | undefined {
    const { words } = this.analysisOf(segment);
    const index = firstIndexWhere(words, (word) => word.end >= start);
    const word = words[index];
    return word && touches(word, { start, end }) ? { ...word, segment, index } : undefined;
  }

  /** Where a source offset lies in the text, as an empty span. */
  placeAt(sourceOffset: number): WordPlace | undefined {
    for (const segment of this.segments) {
      const offset = segment.source.offsetAt(sourceOffset);
      if (offset !== undefined) return { segment, start: offset, end: offset };
    }
    return undefined;
  }

  wordAt(sourceOffset: number): DocumentWord | undefined {
    const place = this.placeAt(sourceOffset);
    return place && this.wordIn(place);
  }

  /** The segments that touch a range of the source; all of them without one. */
  segmentsWithin(range?: Span): readonly Segment[] {
    if (!range) return this.segments;
    return this.segments.filter((segment) => touches(sourceRangeOf(segment), range));
  }

  toningOf(segment: Segment): Toning {
    const analysis = this.analysisOf(segment);
    if (analysis.hasMarks || this.isSoundCode) return 'toned';
    const standings = this.review.standingsOf(segment);
    // Restoring can rightly leave every word without a mark.
    if (standings.size === analysis.words.length) return 'toned';
    return lacksTones(analysis.words.length, this.#markedShareOf(segment.tier)) ? 'untoned' : 'unclear';
  }

  /** By word index. Guesses that were undone or stripped away leave nothing pending. */
  standingsOf(segment: Segment): ReadonlyMap<number, Standing> {
    const standings = this.review.standingsOf(segment);
    if (standings.size === 0 || this.toningOf(segment) !== 'untoned') return standings;
    return new Map([...standings].filter(([, { status }]) => status === 'confirmed'));
  }

  #analysisOfText(text: string): Analysis {
    return getOrAdd(this.#analysesByText, text, () => new Analysis(text));
  }

  #markedShareOf(tier: string): number {
    return getOrAdd(this.#markedShares, tier, () => {
      let [marked, all] = [0, 0];
      for (const { text } of (this.#tiers ??= groupBy(this.segments, ({ tier }) => tier)).get(tier)!) {
        all += text.length;
        if (this.#analysisOfText(text).hasMarks) marked += text.length;
      }
      return marked / all;
    });
  }
}

export function sourceRangeOf({ source, text }: Segment): Span {
  return source.rangeOf({ start: 0, end: text.length });
}

/** A slice keeps the whole of its source alive, and each edit has a new source. */
function detached(text: string): string {
  return structuredClone(text);
}
