import { setTimeout as sleep } from 'node:timers/promises';
import { ALL_RULES } from '../../checks/catalogue.ts';
import { contradictedTone } from '../../checks/contradicted-tone.ts';
import { unlikelyTone } from '../../checks/unlikely-tone.ts';
import { messageOf } from '../../runtime/errors.ts';
import { touches, type Span } from '../../script/span.ts';
import { judgeContext } from '../../service/context-problems.ts';
import type { Document } from '../../service/document.ts';
import { quickProblems } from '../../service/quick-problems.ts';
import type { OpenFile } from '../open-file.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Replacement } from '../synced-text.ts';
import { Publisher } from './publisher.ts';
import { Reports } from './reports.ts';
import { analyseInTurns, judgeInTurns } from './sweep.ts';
import { faultReport, type Report } from './to-diagnostic.ts';

/** Characters on each side of an edit that count as on screen. */
const REACH = 6000;
/** The rest of a long file waits for a gap this long between keystrokes. */
const PAUSE_MILLISECONDS = 200;
/** A word that has not grown for this long is taken to be finished. */
const FINISHED_MILLISECONDS = 1500;
const REPUBLISH_MILLISECONDS = 1000;
/** A key types a letter, and on some keyboards its mark with it. */
const LONGEST_KEYSTROKE = 2;

/**
 * Keeps the diagnostics of one open file up to date, in order of urgency: the rules around the caret, the model around
 * the caret, then both over the whole text. Each edit starts again from the top, and finds most of the work cached.
 */
export class LiveCheck {
  readonly #session: Session;
  readonly #file: OpenFile;
  readonly #reports = new Reports();
  readonly #publisher: Publisher;
  #focus: Span = { start: 0, end: 2 * REACH };
  #keystroke: { readonly offset: number; readonly time: number } | undefined;
  #isEdited = false;
  #run = new AbortController();

  constructor(session: Session, file: OpenFile) {
    this.#session = session;
    this.#file = file;
    this.#publisher = new Publisher(session, file);
  }

  follow(edit?: Replacement): void {
    if (edit) {
      this.#isEdited = true;
      this.#reports.follow(edit);
      const removed = edit.end - edit.start;
      const isKeystroke = (removed === 0 || edit.length === 0) && removed + edit.length <= LONGEST_KEYSTROKE;
      this.#keystroke = isKeystroke ? { offset: edit.start + edit.length, time: performance.now() } : undefined;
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
      this.#publisher.status(this.#reports.all, { isBusy: false, failure: messageOf(error) });
    });
  }

  async #check(signal: AbortSignal): Promise<void> {
    // Edits that are already on their way get in first.
    await sleep(0, undefined, { signal });
    const snapshot = await this.#file.snapshot();
    signal.throwIfAborted();
    if (!snapshot) {
      this.#reports.replace({ start: 0, end: Infinity }, []);
      this.#publisher.nothingToCheck();
      return;
    }
    const { document } = snapshot;
    const all = { start: 0, end: document.piece.text.length };
    const focus = this.#focus;
    const update = (within: Span): void => {
      signal.throwIfAborted();
      this.#reports.replace(within, [...faultsOf(document), ...snapshot.problemsWithin(within)]);
      this.#publish(snapshot);
    };

    const isDoubt = ({ rule }: Report): boolean => rule === unlikelyTone.id || rule === contradictedTone.id;
    this.#reports.replace(focus, [...faultsOf(document), ...quickProblems(document, focus)], isDoubt);
    this.#publish(snapshot);
    this.#publisher.status(this.#reports.all, { isBusy: true });

    // A model that fails or is slow to start must not hold up the rules, so its failure is raised last.
    const modelAtFocus = judgeContext(document, { within: focus, signal }).then(() => {
      update(focus);
    });
    modelAtFocus.catch(() => undefined);
    if (this.#isEdited && all.end > 2 * REACH) await sleep(PAUSE_MILLISECONDS, undefined, { signal });
    await analyseInTurns(document, signal);
    update(all);

    const finished = this.#publishOnceFinished(snapshot, signal);
    finished.catch(() => undefined);
    await modelAtFocus;
    let publishedAt = performance.now();
    const turns = await judgeInTurns(document, signal, () => {
      if (performance.now() - publishedAt < REPUBLISH_MILLISECONDS) return;
      update(all);
      publishedAt = performance.now();
    });
    if (turns > 0) update(all);
    await finished;
    this.#publisher.status(this.#reports.all, { isBusy: false });
  }

  #publish(snapshot: Snapshot): void {
    const word = this.#unfinishedWord(snapshot.document);
    const { all } = this.#reports;
    const isEarly = (report: Report): boolean => !!word && touches(report, word) && needsFinishedWord(report);
    this.#publisher.publish(snapshot, word ? all.filter((report) => !isEarly(report)) : all, this.#focus);
  }

  async #publishOnceFinished(snapshot: Snapshot, signal: AbortSignal): Promise<void> {
    if (!this.#keystroke || !this.#unfinishedWord(snapshot.document)) return;
    await sleep(Math.max(0, this.#keystroke.time + FINISHED_MILLISECONDS - performance.now()), undefined, { signal });
    this.#keystroke = undefined;
    this.#publish(snapshot);
  }

  /** The source range of the word that the last keystroke left the caret in or after. */
  #unfinishedWord(document: Document): Span | undefined {
    const caret = this.#keystroke?.offset;
    const word = caret === undefined ? undefined : document.wordAt(caret);
    const range = word?.segment.source.rangeOf(word);
    return range?.start === caret ? undefined : range;
  }
}

function faultsOf(document: Document): Report[] {
  return document.piece.reading.faults.map(faultReport);
}

function needsFinishedWord({ rule }: Report): boolean {
  return ALL_RULES.some(({ id, needsFinishedWord }) => needsFinishedWord && id === rule);
}
