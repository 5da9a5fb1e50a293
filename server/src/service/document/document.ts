import { lacksTones } from '../../checks/untoned-text.ts';
import type { Piece } from '../../files/pieces.ts';
import type { Fault } from '../../formats/format.ts';
import type { Segment, WordPlace } from '../../formats/segment.ts';
import type { TonePrior } from '../../prior/prior.ts';
import type { ReviewRecord, Standing } from '../../review/record.ts';
import { commonEnds, firstIndexWhere, getOrAdd, groupBy } from '../../runtime/collections.ts';
import { touches, type Span } from '../../script/span.ts';
import type { Word } from '../../script/words.ts';
import type { Settings } from '../../settings/settings.ts';
import { Analysis } from './analysis.ts';
import { DocumentReview } from './document-review.ts';
import { SpellingTally } from './spelling-tally.ts';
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
  readonly tally: SpellingTally;
  readonly #analyses = new Map<Segment, Analysis>();
  readonly #analysesByText = new Map<string, Analysis>();
  readonly #markedShares = new Map<string, number>();
  #tiers: Map<string, Segment[]> | undefined;
  #sourceRanges: Span[] | undefined;
  #review: DocumentReview | undefined;
  #twins: Twins | undefined;

  constructor(parts: DocumentParts, previous?: Document) {
    ({ path: this.path, piece: this.piece, settings: this.settings, prior: this.prior, records: this.records } = parts);
    this.segments = parts.piece.reading.segments;
    const isComparable =
      previous?.settings === parts.settings && previous.prior === parts.prior && previous.path === parts.path;
    this.tally = isComparable ? previous.tally : new SpellingTally();
    if (!isComparable) return;
    const analyses = analysesOf(
      this.segments,
      previous.segments.map((segment) => previous.analysisOf(segment)),
    );
    this.segments.forEach((segment, index) => this.#analyses.set(segment, analyses[index]!));
  }

  /** A `.fac` file describes sound. It is not Manding, so nothing guesses, doubts or learns its tones. */
  get isSoundCode(): boolean {
    return /\.fac$/i.test(this.path);
  }

  /** What breaks the file as a whole, if anything does. Single bad rows do not. */
  get fileFault(): Fault | undefined {
    return this.piece.reading.faults.find(({ scope }) => scope === 'file');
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
    if (!word || !touches(word, { start, end })) return undefined;
    return { text: word.text, start: word.start, end: word.end, segment, index };
  }

  /** Where a source offset lies in the text, as an empty span. */
  placeAt(sourceOffset: number): WordPlace | undefined {
    for (const segment of this.segmentsWithin({ start: sourceOffset, end: sourceOffset })) {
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
    const ranges = (this.#sourceRanges ??= this.segments.map(sourceRangeOf));
    return this.segments.filter((_, index) => touches(ranges[index]!, range));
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
      for (const segment of (this.#tiers ??= groupBy(this.segments, ({ tier }) => tier)).get(tier)!) {
        const { text, hasMarks } = this.#analyses.get(segment) ?? this.#analysisOfText(segment.text);
        all += text.length;
        if (hasMarks) marked += text.length;
      }
      return marked / all;
    });
  }
}

export function sourceRangeOf({ source, text }: Segment): Span {
  return source.rangeOf({ start: 0, end: text.length });
}

/** Most edits leave both ends of a text alone, and comparing those costs far less than looking each segment up. */
function analysesOf(segments: readonly Segment[], earlier: readonly Analysis[]): Analysis[] {
  const { head, tail } = commonEnds(earlier, segments, (analysis, segment) => analysis.text === segment.text);
  const byText = new Map(earlier.slice(head, earlier.length - tail).map((analysis) => [analysis.text, analysis]));
  // A slice keeps the whole of its source alive, and each edit has a new source.
  const changed = segments
    .slice(head, segments.length - tail)
    .map(({ text }) => getOrAdd(byText, text, () => new Analysis(structuredClone(text))));
  return earlier.slice(0, head).concat(changed, earlier.slice(earlier.length - tail));
}
