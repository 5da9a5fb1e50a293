import { setTimeout as sleep } from 'node:timers/promises';
import type { Replacement, Span } from '../script/span.ts';
import { excerptOf } from '../service/document/excerpt.ts';
import { Snapshot } from './snapshot.ts';
import { merged } from './synced-text.ts';

/** Up to this many characters, a whole text is read about as soon as an excerpt. */
const SHORT_LENGTH = 2 ** 14;
/** Reading this many characters again, and checking them if they are one segment, can hold up the next keystroke. */
const SLOW_LENGTH = 2 ** 17;
/** So can finding the segments of this many review records. */
const SLOW_RECORD_COUNT = 2000;
/** Even a slow typist leaves shorter gaps than this. */
const PAUSE_MILLISECONDS = 500;

/** A first look at what has been typed. */
export interface Glance {
  /** Its document is only an excerpt. */
  readonly snapshot: Snapshot;
  /** The words that the typing touched. */
  readonly changed: Span;
}

/** All that has been edited since a version of a file was read. */
export class UnreadEdits {
  /** Whether the next reading should wait until the typing stops. */
  readonly isSlowToRead: boolean;
  readonly #since: Snapshot;
  #edit: Replacement | undefined;
  #editedAt = 0;
  readonly #untilRead = new AbortController();

  constructor(since: Snapshot) {
    const { piece, records } = since.document;
    this.isSlowToRead =
      (piece.blocks?.longest ?? piece.text.length) > SLOW_LENGTH || records.length > SLOW_RECORD_COUNT;
    this.#since = since;
  }

  add(edit: Replacement): void {
    this.#edit = this.#edit ? merged(this.#edit, edit) : edit;
    this.#editedAt = performance.now();
  }

  /** Undefined where the text is short, and unless the edits are plain typing. `signal` is that of the text as it is. */
  glance(signal: AbortSignal): Glance | undefined {
    const { file, workspace, document } = this.#since;
    const { source } = file.text;
    const excerpt = this.#edit && source.length > SHORT_LENGTH ? excerptOf(document, this.#edit, source) : undefined;
    return excerpt && { snapshot: new Snapshot(file, workspace, excerpt.document, signal), changed: excerpt.changed };
  }

  /** Resolves when the typing has paused, or as soon as there is no point in waiting: it goes on, or has been read. */
  async pause(untilEdited: AbortSignal): Promise<void> {
    const signal = AbortSignal.any([untilEdited, this.#untilRead.signal]);
    const wait = Math.max(0, this.#editedAt + PAUSE_MILLISECONDS - performance.now());
    await sleep(wait, undefined, { signal }).catch(() => undefined);
  }

  markRead(): void {
    this.#untilRead.abort();
  }
}
