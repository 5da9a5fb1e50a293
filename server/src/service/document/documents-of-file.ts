import { isStream } from '../../files/paths.ts';
import type { Piece } from '../../files/pieces.ts';
import type { ReviewRecord } from '../../review/record.ts';
import { lastOwnLine } from './document-review.ts';
import { Document, type DocumentParts } from './document.ts';

/**
 * A document for each piece of a file, with the review file's records shared out among them. A piece may take a
 * record from further on, since lines above may have been deleted, but not one that still fits where it was written.
 */
export async function* documentsOfFile(
  parts: Omit<DocumentParts, 'piece'>,
  readPieces: () => AsyncIterable<Piece>,
): AsyncGenerator<Document> {
  let { records } = parts;
  let inPlace: ReadonlySet<ReviewRecord> | undefined;
  for await (const piece of readPieces()) {
    let document = new Document({ ...parts, piece, records });
    if (piece.isLast) {
      yield document;
      return;
    }

    const isLater = ({ line }: ReviewRecord): boolean => line > lastOwnLine(piece);
    // Reading the file again is slow, and is seldom needed.
    if (!inPlace && !isStream(parts.path) && placedIn(document).some(isLater))
      inPlace = await recordsInPlace(parts, readPieces());
    const withheld = new Set(records.filter((record) => isLater(record) && inPlace?.has(record)));
    if (withheld.size > 0)
      document = new Document({ ...parts, piece, records: records.filter((record) => !withheld.has(record)) });
    yield document;
    records = [...document.review.unplaced, ...withheld];
  }
}

/** The records that find a segment in the piece that holds their line. */
async function recordsInPlace(
  parts: Omit<DocumentParts, 'piece'>,
  pieces: AsyncIterable<Piece>,
): Promise<Set<ReviewRecord>> {
  const inPlace = new Set<ReviewRecord>();
  for await (const piece of pieces) {
    const [first, last] = [piece.lines.positionOf(0).line, lastOwnLine(piece)];
    const records = parts.records.filter(({ line }) => line >= first && line <= last);
    for (const record of placedIn(new Document({ ...parts, piece, records }))) inPlace.add(record);
  }
  return inPlace;
}

function placedIn({ records, review }: Document): ReviewRecord[] {
  const unplaced = new Set(review.unplaced);
  return records.filter((record) => !unplaced.has(record));
}
