import {
  DidChangeWatchedFilesNotification,
  Emitter,
  type ClientCapabilities,
  type Connection,
  type FileEvent,
  type InitializeParams,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { REVIEW_FILE_SUFFIX, SETTINGS_FILE_NAME } from '../files/own-files.ts';
import type { Command } from './commands.ts';
import type { InitializationOptions } from './messages.ts';
import { Notices } from './notices.ts';
import type { Reading } from './open-file.ts';
import { OpenFiles } from './open-files.ts';
import type { Snapshot } from './snapshot.ts';
import { Workspaces } from './workspaces.ts';

/** Registers its handlers, and returns the capabilities that they provide. */
export type Feature = (session: Session) => ServerCapabilities;

const OWN_FILE_PATTERNS = [`**/${SETTINGS_FILE_NAME}`, `**/*${REVIEW_FILE_SUFFIX}`];

/** What the features share: the client, its folders and its open files. */
export class Session {
  readonly connection: Connection;
  readonly client: ClientCapabilities;
  readonly options: InitializationOptions;
  readonly notices: Notices;
  readonly workspaces: Workspaces;
  readonly files: OpenFiles;
  /** By name, for `workspace/executeCommand`. */
  readonly commands = new Map<string, Command>();
  readonly #didChangeOnDisk = new Emitter<readonly FileEvent[]>();
  /** Fires for the files that `watch` has been asked about. */
  readonly onDidChangeOnDisk = this.#didChangeOnDisk.event;

  constructor(connection: Connection, params: InitializeParams) {
    this.connection = connection;
    this.client = params.capabilities;
    this.options = (params.initializationOptions ?? {}) as InitializationOptions;
    this.notices = new Notices(connection, this.options);
    this.workspaces = new Workspaces(this, params);
    this.files = new OpenFiles(this);

    connection.onInitialized(() => {
      this.workspaces.followClient();
      this.watch(OWN_FILE_PATTERNS);
    });
    connection.onDidChangeWatchedFiles(({ changes }) => {
      if (changes.some(({ uri }) => uri.endsWith(SETTINGS_FILE_NAME) || uri.endsWith(REVIEW_FILE_SUFFIX))) {
        this.files.refresh();
      }
      this.#didChangeOnDisk.fire(changes);
    });
  }

  /**
   * Answers a request from the current version of an open document. The answer is null if the document is not open,
   * holds no N'Ko, or changes meanwhile.
   */
  async answer<T>(uri: string, compute: (snapshot: Snapshot) => T | Promise<T>, reading?: Reading): Promise<T | null> {
    const snapshot = await this.files.get(uri)?.snapshot(reading);
    if (!snapshot) return null;
    try {
      return await compute(snapshot);
    } catch (error) {
      if (!snapshot.signal.aborted) this.notices.failOnce(error);
      return null;
    }
  }

  /** Asks the client to report changes on disk, if it can. */
  watch(globPatterns: readonly string[]): void {
    if (!this.client.workspace?.didChangeWatchedFiles?.dynamicRegistration) return;
    const watchers = globPatterns.map((globPattern) => ({ globPattern }));
    this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(this.notices.log);
  }
}
