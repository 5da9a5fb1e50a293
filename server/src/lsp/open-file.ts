import { dirname, join } from 'node:path';
import type { Position, TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { mayHoldNko } from '../formats/may-hold-nko.ts';
import { touches, type Replacement } from '../script/span.ts';
import type { Document } from '../service/document/document.ts';
import type { Workspace } from '../service/workspace.ts';
import { Contradictions } from './audio/contradictions.ts';
import { Offers } from './offers.ts';
import type { Session } from './session.ts';
import { Snapshot } from './snapshot.ts';
import { SyncedText } from './synced-text.ts';
import { UnreadEdits, type Glance } from './unread-edits.ts';
import { pathOf } from './workspaces.ts';

/** A text without a file has only its language to show its format. */
const EXTENSIONS_BY_LANGUAGE = new Map([
  ['json', '.json'],
  ['jsonl', '.jsonl'],
  ['csv', '.csv'],
  ['tsv', '.tsv'],
]);

export interface Reading {
  /** Only the words around this position matter, so an excerpt serves where the whole is slow to read. */
  readonly around?: Position | undefined;
  /** Nobody is waiting for the answer, so a slow reading is put off until the typing pauses. */
  readonly canWait?: boolean | undefined;
  /** Also reads the text that holds no N'Ko, as transliteration needs. Such a snapshot is made afresh each time. */
  readonly readsAnyScript?: boolean | undefined;
}

/** A document that the client has open. Features read it through its snapshots. */
export class OpenFile {
  readonly uri: string;
  /** For a text without a file, a made-up path in the folder whose settings apply. */
  readonly path: string;
  readonly hasNoFile: boolean;
  /** Changes with each edit. */
  readonly text: SyncedText;
  /** Its language or its name says that it is N'Ko, even while it has none. */
  readonly isDeclaredNko: boolean;
  readonly offers = new Offers();
  readonly contradictions = new Contradictions();
  readonly #format: string | undefined;
  readonly #session: Session;
  #untilEdited = new AbortController();
  #snapshot: Promise<Snapshot | undefined> | undefined;
  /** Each reading waits for the one before, whose analysis it reuses. */
  #queue: Promise<unknown> = Promise.resolve();
  #last: { workspace: Workspace; document: Document } | undefined;
  #unread: UnreadEdits | undefined;

  constructor(session: Session, item: TextDocumentItem) {
    const { uri, languageId } = item;
    const path = pathOf(uri);
    const madeUpName = encodeURIComponent(uri).slice(-100) + (EXTENSIONS_BY_LANGUAGE.get(languageId) ?? '');
    this.#session = session;
    this.uri = uri;
    this.path = path ?? join(session.workspaces.defaultFolder, madeUpName);
    this.hasNoFile = path === undefined;
    this.text = new SyncedText(item);
    this.isDeclaredNko = languageId === 'nko' || this.path.endsWith('.nko');
    this.#format = languageId === 'markdown' ? 'markdown' : undefined;
  }

  /** The text as it is now. Undefined if it holds no N'Ko, cannot be read, or changes before it has been read. */
  async snapshot({ around, canWait, readsAnyScript }: Reading = {}): Promise<Snapshot | undefined> {
    const { signal } = this.#untilEdited;
    const glance = this.isSlowToRead && (around ?? canWait) ? this.glance() : undefined;
    if (glance && around && touches(glance.changed, this.text.spanOf({ start: around, end: around })))
      return glance.snapshot;
    if (glance && canWait) await this.#unread?.pause(signal);
    if (signal.aborted) return undefined;
    const read = (): Promise<Snapshot | undefined> => this.#enqueue(() => this.#read(signal, { readsAnyScript }));
    return readsAnyScript ? read() : (this.#snapshot ??= read());
  }

  /** The typing in a long text that has not been read since. */
  glance(): Glance | undefined {
    return this.#unread?.glance(this.#untilEdited.signal);
  }

  get isSlowToRead(): boolean {
    return this.#unread?.isSlowToRead ?? false;
  }

  /** It may be of an earlier version. */
  get lastDocument(): Document | undefined {
    return this.#last?.document;
  }

  workspace(): Promise<Workspace> {
    const { workspaces } = this.#session;
    return workspaces.at(workspaces.folderOf(this.path) ?? dirname(this.path));
  }

  edit(changes: readonly TextDocumentContentChangeEvent[], version: number): Replacement {
    const replacement = this.text.edit(changes, version);
    this.#untilEdited.abort();
    this.#untilEdited = new AbortController();
    this.invalidate();
    this.#unread?.add(replacement);
    this.contradictions.follow(replacement);
    const taken = this.offers.takenBy(this.text.source);
    if (taken) void this.#enqueue(taken.onTaken);
    return replacement;
  }

  invalidate(): void {
    this.#snapshot = undefined;
  }

  close(): void {
    this.#untilEdited.abort();
    this.invalidate();
    this.#last?.workspace.close(this.path);
  }

  async #read(signal: AbortSignal, { readsAnyScript: anyScript }: Reading): Promise<Snapshot | undefined> {
    const text = this.text.source;
    if (signal.aborted || !(anyScript || this.isDeclaredNko || mayHoldNko(text))) return undefined;
    const { path, hasNoFile } = this;
    const workspace = await this.workspace();
    const document = await workspace.open(
      { path, text, hasNoFile, anyScript, format: this.#format },
      this.#last?.document,
    );
    if (!anyScript) this.#last = { workspace, document };
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- An edit may have come meanwhile.
    if (signal.aborted) return undefined;
    const snapshot = new Snapshot(this, workspace, document, signal);
    if (anyScript) return snapshot;
    this.#unread?.markRead();
    this.#unread = new UnreadEdits(snapshot);
    return snapshot;
  }

  #enqueue<T>(task: () => Promise<T>): Promise<T | undefined> {
    const result = this.#queue.then(task).catch((error: unknown) => {
      this.#session.notices.failOnce(error);
      return undefined;
    });
    this.#queue = result;
    return result;
  }
}
