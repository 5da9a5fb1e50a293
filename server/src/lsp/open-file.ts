import { dirname, join } from 'node:path';
import type { Position, TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { mayHoldNko } from '../formats/may-hold-nko.ts';
import { touches, type Replacement, type Span } from '../script/span.ts';
import type { Document } from '../service/document/document.ts';
import { excerptOf } from '../service/document/excerpt.ts';
import type { Workspace } from '../service/workspace.ts';
import { Contradictions } from './audio/contradictions.ts';
import { Offers } from './offers.ts';
import type { Session } from './session.ts';
import { Snapshot } from './snapshot.ts';
import { merged, SyncedText } from './synced-text.ts';
import { pathOf } from './workspaces.ts';

/** A text without a file has only its language to show its format. */
const EXTENSIONS_BY_LANGUAGE = new Map([
  ['json', '.json'],
  ['jsonl', '.jsonl'],
  ['csv', '.csv'],
  ['tsv', '.tsv'],
]);

/** Up to this many characters, a whole text is read about as soon as an excerpt. */
const SHORT_LENGTH = 2 ** 14;
/** Reading this many characters again, and checking them if they are one segment, is a wait that a typist feels. */
const SLOW_LENGTH = 2 ** 16;

/** A first look at what has been typed since a long text was last read. */
export interface Glance {
  /** Its document is only an excerpt. */
  readonly snapshot: Snapshot;
  /** The words that the typing touched. */
  readonly changed: Span;
  /** Whether reading the whole text should wait until the typing stops. */
  readonly isWholeSlow: boolean;
}

export interface Reading {
  /** Only the words around this position matter, so an excerpt serves where the whole is slow to read. */
  readonly around?: Position | undefined;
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
  /** The last version that was read while it was current, and all that has been edited since. */
  #unread: { readonly since: Snapshot; readonly edit?: Replacement } | undefined;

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
  snapshot({ around, readsAnyScript }: Reading = {}): Promise<Snapshot | undefined> {
    const glance = around && this.glance();
    if (glance?.isWholeSlow && touches(glance.changed, this.text.spanOf({ start: around!, end: around! })))
      return Promise.resolve(glance.snapshot);
    const { signal } = this.#untilEdited;
    const read = (): Promise<Snapshot | undefined> => this.#enqueue(() => this.#read(signal, { readsAnyScript }));
    return readsAnyScript ? read() : (this.#snapshot ??= read());
  }

  /** Undefined where the text is short or has been read, and after any edit but plain typing. */
  glance(): Glance | undefined {
    const { source } = this.text;
    if (!this.#unread?.edit || source.length <= SHORT_LENGTH) return undefined;
    const { workspace, document } = this.#unread.since;
    const excerpt = excerptOf(document, this.#unread.edit, source);
    if (!excerpt) return undefined;
    const snapshot = new Snapshot(this, workspace, excerpt.document, this.#untilEdited.signal);
    const { blocks, text } = document.piece;
    return { snapshot, changed: excerpt.changed, isWholeSlow: (blocks?.longest ?? text.length) > SLOW_LENGTH };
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
    if (this.#unread) {
      const { since, edit } = this.#unread;
      this.#unread = { since, edit: edit ? merged(edit, replacement) : replacement };
    }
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
    if (!anyScript) this.#unread = { since: snapshot };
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
