import { setTimeout as sleep } from 'node:timers/promises';
import { contradictedTone } from '../../checks/contradicted-tone.ts';
import { unlikelyTone } from '../../checks/unlikely-tone.ts';
import { messageOf } from '../../runtime/errors.ts';
import type { Span } from '../../script/span.ts';
import { judgeContext, unjudgedSegments } from '../../service/checking/context-problems.ts';
import { quickProblems } from '../../service/checking/quick-problems.ts';
import type { OpenFile } from '../open-file.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Replacement } from '../synced-text.ts';
import { Publisher } from './publisher.ts';
import { Reports } from './reports.ts';
import { analyseInTurns, judgeInTurns, problemsInTurns } from './sweep.ts';
import { faultsOf, type Report } from './to-diagnostic.ts';
import { UnfinishedWord } from './unfinished-word.ts';

/** Characters on each side of an edit that count as on screen. */
const REACH = 6000;
/** The rest of a long file waits for a gap this long between keystrokes. */
const PAUSE_MILLISECONDS = 200;
const REPUBLISH_MILLISECONDS = 1500;

/**
 * Keeps the diagnostics of one open file up to date, in order of urgency: the rules around the caret, the model around
 * the caret, then both over the whole text. Each edit starts again from the top, and finds most of the work cached.
 */
export class LiveCheck {
  readonly #session: Session;
  readonly #file: OpenFile;
  readonly #reports = new Reports();
  readonly #typed = new UnfinishedWord();
  readonly #publisher: Publisher;
  #focus: Span = { start: 0, end: 2 * REACH };
  #hasChanged = false;
  #run = new AbortController();

  constructor(session: Session, file: OpenFile) {
    this.#session = session;
    this.#file = file;
    this.#publisher = new Publisher(session, file);
  }

  follow(edit?: Replacement): void {
    if (edit) {
      this.#hasChanged = true;
      this.#reports.follow(edit);
      this.#typed.follow(edit);
      if (edit.length <= REACH) this.#focus = { start: edit.start - REACH, end: edit.start + edit.length + REACH };
    }
    this.#restart();
  }

  scrollTo({ start, end }: Span): void {
    if (start >= this.#focus.start && end <= this.#focus.end) return;
    this.#focus = { start: start - REACH, end: end + REACH };
    this.#restart();
  }

  close(): void {
    this.#run.abort();
    this.#publisher.clear();
  }

  #restart(): void {
    this.#run.abort();
    const { signal } = (this.#run = new AbortController());
    this.#check(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      this.#session.notices.failOnce(error);
      this.#publisher.status({ ...this.#reports.counts, isBusy: false, failure: messageOf(error) });
    });
  }

  async #check(signal: AbortSignal): Promise<void> {
    // Edits that are already on their way get in first.
    await sleep(0, undefined, { signal });
    const snapshot = await this.#file.snapshot();
    signal.throwIfAborted();
    if (!snapshot) {
      this.#reports.replaceAll([], this.#focus);
      this.#publisher.nothingToCheck();
      return;
    }
    const { document } = snapshot;
    // The doubts stay as they were until the model has spoken, or they would flicker.
    const isDoubt = ({ rule }: Report): boolean => rule === unlikelyTone.id || rule === contradictedTone.id;
    this.#reports.replaceInFocus(
      [...faultsOf(document), ...quickProblems(document, this.#focus)],
      this.#focus,
      isDoubt,
    );
    this.#publish(snapshot, signal);
    this.#publisher.status({ ...this.#reports.counts, isBusy: true });

    // A model that fails or is slow to start holds up nothing else.
    const outcomes = await Promise.allSettled([
      this.#judgeFocus(snapshot, signal),
      this.#checkAll(snapshot, signal),
      this.#typed.finished(document, signal).then(() => {
        this.#publish(snapshot, signal);
      }),
    ]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    this.#publisher.status({ ...this.#reports.counts, isBusy: false });
  }

  async #judgeFocus(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
    await judgeContext(snapshot.document, { within: this.#focus, signal });
    signal.throwIfAborted();
    this.#reports.replaceInFocus(
      [...faultsOf(snapshot.document), ...snapshot.problemsWithin(this.#focus)],
      this.#focus,
    );
    this.#publish(snapshot, signal);
  }

  async #checkAll(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
    const { document } = snapshot;
    let updatedAt = 0;
    const update = async (): Promise<void> => {
      const problems = await problemsInTurns(snapshot, signal);
      this.#reports.replaceAll([...faultsOf(document), ...problems], this.#focus);
      this.#publish(snapshot, signal);
      updatedAt = performance.now();
    };
    const mayBeTyping = this.#hasChanged && document.piece.text.length > 2 * REACH;
    if (mayBeTyping) await sleep(PAUSE_MILLISECONDS, undefined, { signal });
    await analyseInTurns(document, signal);
    const isJudged = unjudgedSegments(document).length === 0;
    await update();
    if (isJudged) return;
    await judgeInTurns(document, signal, async () => {
      if (performance.now() - updatedAt >= REPUBLISH_MILLISECONDS) await update();
    });
    await update();
  }

  #publish(snapshot: Snapshot, signal: AbortSignal): void {
    signal.throwIfAborted();
    this.#publisher.publish(snapshot, this.#typed.ripe(this.#reports.shown, snapshot.document));
  }
}
