import { Emitter } from 'vscode-languageserver';
import type { Replacement } from '../script/span.ts';
import { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';

export interface FileChange {
  readonly file: OpenFile;
  /** Absent when the file was opened, or what applies to it changed on disk. */
  readonly edit?: Replacement;
}

/** The documents that the client has open, kept in step with it. */
export class OpenFiles {
  readonly #byUri = new Map<string, OpenFile>();
  readonly #didChange = new Emitter<FileChange>();
  readonly #didClose = new Emitter<OpenFile>();
  readonly #didSave = new Emitter<OpenFile>();
  /** Fires whenever a file has a new snapshot. */
  readonly onDidChange = this.#didChange.event;
  readonly onDidClose = this.#didClose.event;
  readonly onDidSave = this.#didSave.event;

  constructor(session: Session) {
    const { connection } = session;
    connection.onDidOpenTextDocument(({ textDocument }) => {
      this.#close(textDocument.uri);
      const file = new OpenFile(session, textDocument);
      this.#byUri.set(file.uri, file);
      this.#didChange.fire({ file });
    });
    connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) => {
      const file = this.#byUri.get(uri);
      if (file) this.#didChange.fire({ file, edit: file.edit(contentChanges, version) });
    });
    connection.onDidSaveTextDocument(({ textDocument }) => {
      const file = this.#byUri.get(textDocument.uri);
      if (file) this.#didSave.fire(file);
      // For a client that watches nothing, a save is the only sign that settings may have changed.
      this.refresh();
    });
    connection.onDidCloseTextDocument(({ textDocument }) => {
      this.#close(textDocument.uri);
    });
  }

  get(uri: string): OpenFile | undefined {
    return this.#byUri.get(uri);
  }

  all(): OpenFile[] {
    return [...this.#byUri.values()];
  }

  /** Clients differ in how they spell the URI of a path. */
  withPath(path: string): OpenFile | undefined {
    return this.all().find((file) => file.path === path);
  }

  /** Reads again what applies to the files on disk: settings, priors and review files. */
  refresh(files: readonly OpenFile[] = this.all()): void {
    for (const file of files) {
      file.invalidate();
      this.#didChange.fire({ file });
    }
  }

  #close(uri: string): void {
    const file = this.#byUri.get(uri);
    if (!file) return;
    this.#byUri.delete(uri);
    file.close();
    this.#didClose.fire(file);
  }
}
