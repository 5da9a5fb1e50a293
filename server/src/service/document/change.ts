import type { Segment, WordPlace } from '../../formats/segment.ts';
import type { Standing } from '../../review/record.ts';
import { groupBy } from '../../runtime/collections.ts';
import { tonesOf, withTones } from '../../script/marking.ts';
import { applyEdits, type Edit } from '../../script/span.ts';
import type { Revision } from './document-review.ts';
import type { Document, DocumentWord } from './document.ts';

/** Edits to a document's source, and what its review file must record when they are applied. */
export interface Change {
  readonly edits: readonly Edit[];
  readonly revisions: ReadonlyMap<Segment, Revision>;
}

/** Puts `text` in place of a span of a segment. */
export type TextChange = WordPlace & Edit;

/** Spells a word anew, or keeps its spelling, and says what standing it then has, if any. */
export interface WordChange {
  readonly word: DocumentWord;
  readonly spelling: string;
  readonly standing?: Standing | undefined;
}

export function changeText(changes: readonly TextChange[]): Change {
  return { edits: sourceEdits(changes), revisions: new Map() };
}

export function changeWords(changes: readonly WordChange[]): Change {
  const bySegment = groupBy(changes, ({ word }) => word.segment);
  return changeSegments(bySegment.keys(), (segment) => bySegment.get(segment)!);
}

/** As `changeWords`, but a segment's changes are asked for whenever they are needed, and never kept. */
export function changeSegments(
  segments: Iterable<Segment>,
  changesOf: (segment: Segment) => readonly WordChange[],
): Change {
  const edits: Edit[] = [];
  const revisions = new Map<Segment, Revision>();
  for (const segment of segments) {
    const allowed = (): readonly WordChange[] =>
      segment.isReadOnly
        ? changesOf(segment).filter(({ word, spelling }) => spelling === word.text)
        : changesOf(segment);
    for (const edit of segment.source.edit(textEditsOf(allowed()))) edits.push(edit);
    revisions.set(segment, {
      get text() {
        return applyEdits(segment.text, textEditsOf(allowed()));
      },
      get entries() {
        return allowed().flatMap(({ word: { index }, spelling, standing }) =>
          standing ? { index, spelling, ...standing } : [],
        );
      },
      get cleared() {
        return allowed().flatMap(({ word: { index }, spelling, standing }) => (standing ? [] : { index, spelling }));
      },
    });
  }
  return { edits, revisions };
}

/** A person's decision on each word: this spelling, confirmed, at every place where the file holds the word. */
export function confirm(document: Document, choices: readonly Omit<WordChange, 'standing'>[]): Change {
  const changes = new Map<string, WordChange>();
  for (const { word, spelling } of choices) {
    for (const twin of [word, ...twinsOf(document, word)]) {
      const key = `${twin.segment.source.rangeOf(twin).start}`;
      changes.set(key, { word: twin, spelling: spelledLike(twin, word, spelling), standing: { status: 'confirmed' } });
    }
  }
  return changeWords([...changes.values()]);
}

/** The other places of a word, the best context first. */
export function twinsOf(document: Document, word: DocumentWord): DocumentWord[] {
  return document.twins
    .placesOf(word)
    .filter(({ segment, start }) => segment !== word.segment || start !== word.start)
    .flatMap((place) => document.wordIn(place) ?? []);
}

/** How `twin` is spelled when `word` becomes `spelling`. A twin keeps its own stretching and order of marks. */
export function spelledLike(twin: DocumentWord, word: DocumentWord, spelling: string): string {
  const tones = tonesOf(spelling);
  return twin.text === word.text || tones.length !== tonesOf(twin.text).length ? spelling : withTones(twin.text, tones);
}

function textEditsOf(changes: readonly WordChange[]): Edit[] {
  return changes
    .filter(({ word, spelling }) => spelling !== word.text)
    .map(({ word: { start, end }, spelling }) => ({ start, end, text: spelling }));
}

function sourceEdits(changes: readonly TextChange[]): Edit[] {
  return [...groupBy(changes, ({ segment }) => segment)].flatMap(([segment, own]) =>
    segment.isReadOnly ? [] : segment.source.edit(own),
  );
}
