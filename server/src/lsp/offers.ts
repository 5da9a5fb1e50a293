import { applyEdits, type Edit } from '../script/span.ts';

/** More than one menu of code actions has. */
const MAX_OFFERS = 32;

export interface Offer {
  /** The text that the edits were made for. */
  readonly source: string;
  readonly edits: readonly Edit[];
  readonly onTaken: () => Promise<void>;
}

/**
 * Edits that the client may apply by itself, as it does those of a code action. No message says that it has, yet
 * guesses must then become pending. So an offer counts as taken when the text has become what its edits make of it.
 */
export class Offers {
  #open: Offer[] = [];

  add(offer: Offer): void {
    this.#open = [offer, ...this.#open.filter(({ source }) => source === offer.source)].slice(0, MAX_OFFERS);
  }

  takenBy(text: string): Offer | undefined {
    const taken = this.#open.find(({ source, edits }) => {
      const growth = edits.reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), 0);
      return source.length + growth === text.length && applyEdits(source, edits) === text;
    });
    if (taken) this.#open = [];
    return taken;
  }
}
