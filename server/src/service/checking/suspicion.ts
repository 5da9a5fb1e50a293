import { doubtAbout, type Doubt } from '../../checks/unlikely-tone.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Suspect } from '../../resolution/slip-model.ts';
import { lettersOf, type Word } from '../../script/words.ts';
import { usesIn, weighedByDocument } from '../document/document-evidence.ts';
import type { Document } from '../document/document.ts';
import type { Uses } from '../document/spelling-tally.ts';

/** A typed word that the model doubts, or could come to. */
export interface Suspicion {
  readonly word: Word;
  doubtIn(document: Document, segment: Segment): Doubt | undefined;
}

/** About a common word, the rest of the document has nothing to add. */
export class FirmSuspicion implements Suspicion {
  readonly word: Word;
  readonly #doubt: Doubt;

  constructor(word: Word, doubt: Doubt) {
    this.word = word;
    this.#doubt = doubt;
  }

  doubtIn(): Doubt {
    return this.#doubt;
  }
}

/** A rare word is weighed again whenever the document's other uses of its letters change. */
export class RareWordSuspicion implements Suspicion {
  readonly word: Word;
  readonly #letters: string;
  readonly #suspect: Suspect;
  // A long document keeps tens of thousands of these, and the spellings as objects would be most of its memory.
  readonly #texts: string;
  readonly #probabilities: readonly number[];
  #uses: Uses | undefined;
  #doubt: Doubt | undefined;

  constructor({ word, spellings, typedProbability, timesSeen, roughness }: Suspect) {
    this.word = word;
    this.#letters = lettersOf(word.text);
    this.#suspect = { word, spellings: NONE, typedProbability, timesSeen, roughness };
    this.#texts = spellings.map(({ text }) => text).join(' ');
    this.#probabilities = spellings.map(({ probability }) => probability);
  }

  doubtIn(document: Document, segment: Segment): Doubt | undefined {
    const uses = usesIn(document, this.#letters);
    if (uses !== this.#uses) {
      const spellings = this.#texts.split(' ').map((text, rank) => ({ text, probability: this.#probabilities[rank]! }));
      const weighed = weighedByDocument(document, segment, { ...this.#suspect, spellings });
      this.#doubt = doubtAbout({ ...this.#suspect, ...weighed }, document.prior.lexicon, document.settings.sensitivity);
      this.#uses = uses;
    }
    return this.#doubt;
  }
}

const NONE = [] as const;
