import type { Segment } from '../../formats/segment.ts';
import type { Standing } from '../../review/record.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { tonesOf } from '../../script/marking.ts';
import { changeSegments, type Change, type WordChange } from '../document/change.ts';
import type { Document } from '../document/document.ts';

/** By word index. */
interface Columns {
  readonly spellings: (string | undefined)[];
  readonly standings: (Standing | undefined)[];
}

/** Gathers what restoring gives a document's words. It keeps no object for each, since there may be a million. */
export class NewSpellings {
  readonly #document: Document;
  readonly #bySegment = new Map<Segment, Columns>();

  constructor(document: Document) {
    this.#document = document;
  }

  add({ word: { segment, index }, spelling, standing }: WordChange): void {
    const { spellings, standings } = getOrAdd(this.#bySegment, segment, (): Columns => {
      const { length } = this.#document.analysisOf(segment).words;
      return { spellings: new Array<undefined>(length), standings: new Array<undefined>(length) };
    });
    spellings[index] = spelling;
    standings[index] = standing;
  }

  toChange(): Change {
    return changeSegments(this.#bySegment.keys(), (segment) => this.#changesOf(segment));
  }

  #changesOf(segment: Segment): WordChange[] {
    const document = this.#document;
    const { spellings, standings } = this.#bySegment.get(segment)!;
    const isUntoned = document.toningOf(segment) === 'untoned';
    const earlier = document.standingsOf(segment);
    const changes: WordChange[] = [];
    for (const word of document.wordsOf(segment)) {
      const spelling = spellings[word.index];
      if (spelling !== undefined) changes.push({ word, spelling, standing: standings[word.index] });
      // Once part of an untoned segment has marks, the rest would read as high unless the review file says otherwise.
      else if (isUntoned && !earlier.has(word.index) && tonesOf(word.text).length > 0)
        changes.push({ word, spelling: word.text, standing: { status: 'bare' } });
    }
    return changes;
  }
}
