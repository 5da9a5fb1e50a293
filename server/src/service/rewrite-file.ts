import { existsSync } from 'node:fs';
import { encode } from '../files/encoding.ts';
import { realPathOf } from '../files/paths.ts';
import type { Piece } from '../files/pieces.ts';
import { loadReview, ReviewDraft, saveReview } from '../files/review-store.ts';
import { Replacement } from '../files/write.ts';
import { applyEdits, type Edit } from '../script/span.ts';
import type { Change } from './document/change.ts';
import type { Document } from './document/document.ts';

/** The bytes of a piece once edited, in the file's own encoding. */
export function editedBytes({ text, encoding, isFirst }: Piece, edits: readonly Edit[]): Buffer {
  const bytes = encode(applyEdits(text, edits), encoding);
  return isFirst ? Buffer.concat([encoding.byteOrderMark, bytes]) : bytes;
}

/** Writes a changed transcript and its review file, piece by piece. Nothing is replaced before `commit`. */
export class FileRewrite {
  readonly #target: string;
  /** The file whose privacy a new review file takes. */
  readonly #origin: string;
  readonly #isInPlace: boolean;
  readonly #replacement: Replacement;
  readonly #review = new ReviewDraft();
  /** The first piece is held back, so that a file with nothing to change is not even copied. */
  #held: Piece | undefined;
  #hasEdits = false;
  #hasRevisions = false;
  #hasBadRows = false;

  /** Make it before the source is read, so that a change to the target from then on is noticed. */
  constructor(source: string, target = source) {
    this.#target = target;
    this.#replacement = new Replacement(target, source);
    this.#origin = existsSync(target) ? target : source;
    this.#isInPlace = realPathOf(source) === realPathOf(target);
  }

  get draftPath(): string {
    return this.#replacement.draftPath;
  }

  add(document: Document, { edits, revisions }: Change): void {
    const { piece, review } = document;
    this.#hasEdits ||= edits.length > 0;
    this.#hasRevisions ||= revisions.size > 0;
    this.#review.add(review.recordsAfter(revisions, 'prune'));
    this.#hasBadRows ||= piece.reading.faults.length > 0;
    // Rows and tiers that were not read keep their records; any other record without a segment has lost it for good.
    if (piece.isLast && this.#hasBadRows) {
      this.#review.add(review.unplaced);
    } else if (piece.isLast && !piece.hasAllTiers) {
      const read = new Set(document.segments.map(({ tier }) => tier));
      this.#review.add(review.unplaced.filter(({ tier }) => !read.has(tier)));
    }

    const isUntouched = this.#isInPlace && !this.#hasEdits;
    if (isUntouched && piece.isFirst) this.#held = piece;
    else if (!isUntouched || !piece.isLast) this.#append(piece, edits);
  }

  /** Returns whether the transcript was written. */
  async commit(): Promise<boolean> {
    const earlier = await loadReview(this.#target);
    const needsReview = this.#hasRevisions || !this.#isInPlace;
    let undo: (() => void) | undefined;
    const record = (): void => {
      if (!needsReview) return;
      this.#review.save(this.#target, this.#origin);
      undo = () => {
        saveReview(this.#target, earlier, this.#origin);
      };
    };
    if (this.#isInPlace && !this.#hasEdits) {
      record();
      return false;
    }
    try {
      // The review goes first: whenever the process ends, no guess stands in the file as a person's mark.
      this.#replacement.commit(record);
    } catch (error) {
      undo?.();
      throw error;
    }
    return true;
  }

  discard(): void {
    this.#replacement.discard();
  }

  #append(piece: Piece, edits: readonly Edit[]): void {
    if (this.#held) this.#replacement.append(editedBytes(this.#held, []));
    this.#held = undefined;
    this.#replacement.append(editedBytes(piece, edits));
  }
}
