import { setTimeout as sleep } from 'node:timers/promises';
import { contradictedTone } from '../../checks/contradicted-tone.ts';
import { unlikelyTone } from '../../checks/unlikely-tone.ts';
import { untonedText } from '../../checks/untoned-text.ts';
import { messageOf } from '../../runtime/errors.ts';
import type { Replacement, Span } from '../../script/span.ts';
import { judgeContext, unjudgedSegments } from '../../service/checking/context-problems.ts';
import { quickProblems } from '../../service/checking/quick-problems.ts';
import type { OpenFile } from '../open-file.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Glance } from '../unread-edits.ts';
import { Publisher } from './publisher.ts';
import { REACH, Reports } from './reports.ts';
import { analyseInTurns, judgeInTurns, problemsInTurns } from './sweep.ts';
import { faultsOf, MALFORMED_FILE } from './to-diagnostic.ts';
import { UnfinishedWord } from './unfinished-word.ts';

/** Time for the editor to draw, and for a key that follows at once to be checked first. */
const GAP_MILLISECONDS = 10;
/** The rest of a long file waits for a gap this long between keystrokes. */
const PAUSE_MILLISECONDS = 200;
const REPUBLISH_MILLISECONDS = 1500;

/** These stay as they were until the model has spoken, or they would flicker. */
const DOUBTS = [unlikelyTone.id, contradictedTone.id];
/** An excerpt cannot tell of these. */
const OF_THE_WHOLE = [untonedText.id, MALFORMED_FILE];

/**
 * Keeps the diagnostics of one open file up to date, in order of urgency: the words just typed, the rules on screen,
 * the model on screen, then both over the whole text. Each edit starts again from the top, and finds most work cached.
 */
export class LiveCheck {
  readonly #session: Session;
  readonly #file: OpenFile;
  readonly #reports = new Reports();
  readonly #typed = new UnfinishedWord();
  readonly #publisher: Publisher;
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
    }
    this.#restart();
  }

  scrollTo(visible: Span): void {
    const { focus } = this.#reports;
    if (visible.start >= focus.start && visible.end <= focus.end) return;
    this.#reports.focusOn(visible);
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
    const glance = this.#file.glance();
    if (glance) await this.#checkTyping(glance, signal);
    const snapshot = await this.#file.snapshot({ canWait: true });
    signal.throwIfAborted();
    if (!snapshot) {
      this.#reports.replaceAll([]);
      this.#publisher.nothingToCheck();
      return;
    }
    const { document } = snapshot;
    const { focus } = this.#reports;
    this.#reports.replaceWithin(focus, [...faultsOf(document), ...quickProblems(document, focus)], DOUBTS);
    await this.#publish(snapshot, signal);
    signal.throwIfAborted();
    this.#publisher.status({ ...this.#reports.counts, isBusy: true });

    // A model that fails or is slow to start holds up nothing else.
    const outcomes = await Promise.allSettled([
      this.#judge(snapshot, focus, signal),
      this.#checkAll(snapshot, signal),
      this.#typed.finished(document, signal).then(() => this.#publish(snapshot, signal)),
    ]);
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
    signal.throwIfAborted();
    this.#publisher.status({ ...this.#reports.counts, isBusy: false });
  }

  async #checkTyping({ snapshot, changed }: Glance, signal: AbortSignal): Promise<void> {
    this.#reports.replaceWithin(changed, quickProblems(snapshot.document), [...DOUBTS, ...OF_THE_WHOLE]);
    await this.#publish(snapshot, signal);
    if (!this.#file.isSlowToRead) return sleep(GAP_MILLISECONDS, undefined, { signal });
    // If the model fails here, it will do so again on the whole text, and that is reported.
    await this.#judge(snapshot, changed, signal, OF_THE_WHOLE).catch(() => undefined);
    signal.throwIfAborted();
  }

  async #judge(snapshot: Snapshot, within: Span, signal: AbortSignal, unsettled?: readonly string[]): Promise<void> {
    const { document } = snapshot;
    await judgeContext(document, { within, signal });
    signal.throwIfAborted();
    this.#reports.replaceWithin(within, [...faultsOf(document), ...snapshot.problemsWithin(within)], unsettled);
    await this.#publish(snapshot, signal);
  }

  async #checkAll(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
    const { document } = snapshot;
    let updatedAt = 0;
    const update = async (): Promise<void> => {
      const problems = await problemsInTurns(snapshot, signal);
      this.#reports.replaceAll([...faultsOf(document), ...problems]);
      await this.#publish(snapshot, signal);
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

  async #publish(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    await this.#publisher.publish(snapshot, this.#typed.ripe(this.#reports.shown, snapshot.document));
  }
}
