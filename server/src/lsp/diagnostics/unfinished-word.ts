import { setTimeout as sleep } from 'node:timers/promises';
import { ALL_RULES } from '../../checks/catalogue.ts';
import { touches, type Replacement, type Span } from '../../script/span.ts';
import type { Document } from '../../service/document/document.ts';
import type { Report } from './to-diagnostic.ts';

/** A word that has not grown for this long is taken to be finished. */
const FINISHED_MILLISECONDS = 1500;
/** A key types a letter, and on some keyboards its mark with it. */
const LONGEST_KEYSTROKE = 2;

/** The word that is being typed, about which some rules must not speak yet. */
export class UnfinishedWord {
  #keystroke: { readonly caret: number; readonly time: number } | undefined;

  follow({ start, end, length }: Replacement): void {
    const removed = end - start;
    const isKeystroke = (removed === 0 || length === 0) && removed + length <= LONGEST_KEYSTROKE;
    this.#keystroke = isKeystroke ? { caret: start + length, time: performance.now() } : undefined;
  }

  /** The reports that more typing could not make wrong. */
  ripe(reports: readonly Report[], document: Document): readonly Report[] {
    const word = this.#rangeIn(document);
    return word ? reports.filter((report) => !touches(report, word) || !needsFinishedWord(report)) : reports;
  }

  async finished(document: Document, signal: AbortSignal): Promise<void> {
    if (!this.#keystroke || !this.#rangeIn(document)) return;
    await sleep(Math.max(0, this.#keystroke.time + FINISHED_MILLISECONDS - performance.now()), undefined, { signal });
    this.#keystroke = undefined;
  }

  /** The source range of the word that the last keystroke left the caret in or after. */
  #rangeIn(document: Document): Span | undefined {
    const caret = this.#keystroke?.caret;
    const word = caret === undefined ? undefined : document.wordAt(caret);
    const range = word?.segment.source.rangeOf(word);
    return range?.start === caret ? undefined : range;
  }
}

function needsFinishedWord({ rule }: Report): boolean {
  return ALL_RULES.some(({ id, needsFinishedWord }) => needsFinishedWord && id === rule);
}
