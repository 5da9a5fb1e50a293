import { dirname, join } from 'node:path';
import type { TextDocumentContentChangeEvent, TextDocumentItem } from 'vscode-languageserver';
import { mayHoldNko } from '../formats/may-hold-nko.ts';
import { applyEdits } from '../script/span.ts';
import type { Change } from '../service/change.ts';
import type { Document } from '../service/document.ts';
import type { Workspace } from '../service/workspace.ts';
import type { Session } from './session.ts';
import { Snapshot } from './snapshot.ts';
import { SyncedText, type Replacement } from './synced-text.ts';
import { pathOf } from './workspaces.ts';

/** A text without a file has only its language to show its format. */
const EXTENSIONS_BY_LANGUAGE = new Map([
  ['json', '.json'],
  ['jsonl', '.jsonl'],
  ['csv', '.csv'],
  ['tsv', '.tsv'],
]);
const MAX_OFFERS = 32;

interface Offer {
  readonly workspace: Workspace;
  readonly document: Document;
  readonly change: Change;
}

/** A document that the client has open. Features read it through its snapshots. */
export class OpenFile {
  readonly uri: string;
  /** For a text without a file, a made-up path in the folder whose settings apply. */
  readonly path: string;
  readonly hasNoFile: boolean;
  /** Changes with each edit. */
  readonly text: SyncedText;
  readonly #format: string | undefined;
  readonly #session: Session;
  #untilEdited = new AbortController();
  #snapshot: Promise<Snapshot | undefined> | undefined;
  /** Each reading waits for the one before, whose analysis it reuses. */
  #queue: Promise<unknown> = Promise.resolve();
  #last: { workspace: Workspace; document: Document } | undefined;
  #offers: Offer[] = [];

  constructor(session: Session, item: TextDocumentItem) {
    const { uri, languageId } = item;
    const path = pathOf(uri);
    const madeUpName = encodeURIComponent(uri).slice(-100) + (EXTENSIONS_BY_LANGUAGE.get(languageId) ?? '');
    this.#session = session;
    this.uri = uri;
    this.path = path ?? join(session.workspaces.defaultFolder, madeUpName);
    this.hasNoFile = path === undefined;
    this.text = new SyncedText(item);
    this.#format = languageId === 'markdown' ? 'markdown' : undefined;
  }

  /** The text as it is now. Undefined if it holds no N'Ko, cannot be read, or changes before it has been read. */
  snapshot(): Promise<Snapshot | undefined> {
    const { signal } = this.#untilEdited;
    return (this.#snapshot ??= this.#enqueue(() => this.#read(signal)));
  }

  /**
   * Notes a change that the client may apply by itself, as it does the edit of a code action. No message says that it
   * did, so the review file is written when the text is seen to have become what the change makes of it.
   */
  offer({ workspace, document }: Snapshot, change: Change): void {
    if (change.revisions.size === 0) return;
    const current = this.#offers.filter((offer) => offer.document.piece.text === document.piece.text);
    this.#offers = [{ workspace, document, change }, ...current].slice(0, MAX_OFFERS);
  }

  edit(changes: readonly TextDocumentContentChangeEvent[], version: number): Replacement {
    const replacement = this.text.edit(changes, version);
    this.#untilEdited.abort();
    this.#untilEdited = new AbortController();
    this.invalidate();
    this.#recordTakenOffer();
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

  async #read(signal: AbortSignal): Promise<Snapshot | undefined> {
    const text = this.text.source;
    if (signal.aborted || !mayHoldNko(text)) return undefined;
    const { workspaces } = this.#session;
    const { path, hasNoFile } = this;
    const workspace = await workspaces.at(workspaces.folderOf(path) ?? dirname(path));
    const document = await workspace.open({ path, text, hasNoFile, format: this.#format }, this.#last?.document);
    this.#last = { workspace, document };
    // eslint-disable-next-line @typescript-eslint/no-unnecessary-condition -- An edit may have come meanwhile.
    return signal.aborted ? undefined : new Snapshot(this, workspace, document, signal);
  }

  #recordTakenOffer(): void {
    const text = this.text.source;
    const taken = this.#offers.find(({ document: { piece }, change: { edits } }) => {
      const growth = edits.reduce((sum, edit) => sum + edit.text.length - (edit.end - edit.start), 0);
      return piece.text.length + growth === text.length && applyEdits(piece.text, edits) === text;
    });
    if (!taken) return;
    this.#offers = [];
    void this.#enqueue(() => taken.workspace.record(taken.document, taken.change));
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
