import { homedir } from 'node:os';
import { t } from '@vscode/l10n';
import { DidChangeConfigurationNotification, type InitializeParams } from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { isWithin } from '../files/paths.ts';
import type { ReviewRecord } from '../review/record.ts';
import { getOrAdd } from '../runtime/collections.ts';
import { validated } from '../runtime/json.ts';
import { Workspace } from '../service/workspace.ts';
import { settingsSchema, type SettingsFile } from '../settings/schema.ts';
import type { Session } from './session.ts';

const SECTION = 'nko';

/** One `Workspace` for each folder of the client, with the client's settings for that folder laid over it. */
export class Workspaces {
  readonly #session: Session;
  readonly #byFolder = new Map<string, Promise<Workspace>>();
  readonly #reviewsInMemory = new Map<string, readonly ReviewRecord[]>();
  #folders: string[];
  #sentSettings: unknown;

  constructor(session: Session, params: InitializeParams) {
    this.#session = session;
    // eslint-disable-next-line @typescript-eslint/no-deprecated -- Some clients send nothing newer.
    const uris = params.workspaceFolders?.map(({ uri }) => uri) ?? (params.rootUri ? [params.rootUri] : []);
    this.#folders = uris.flatMap((uri) => pathOf(uri) ?? []);
    this.#sentSettings = session.options.settings;
  }

  get folders(): readonly string[] {
    return this.#folders;
  }

  /** The innermost folder that holds a path. A file outside them all has none. */
  folderOf(path: string): string | undefined {
    return this.#folders.filter((folder) => isWithin(path, folder)).sort((a, b) => b.length - a.length)[0];
  }

  /** The folder whose settings apply to a text that has no file. */
  get defaultFolder(): string {
    return this.#folders[0] ?? homedir();
  }

  at(folder: string): Promise<Workspace> {
    return getOrAdd(this.#byFolder, folder, async () => {
      const { options, notices } = this.#session;
      const overrides = this.#validSettings(await this.#settingsAt(folder));
      return new Workspace({
        folder,
        overrides,
        isTrusted: options.isTrusted,
        isInteractive: true,
        reviewsInMemory: this.#reviewsInMemory,
        onFailure: notices.failOnce,
      });
    });
  }

  /** The paths of the transcripts in all the folders, each with the workspace that it belongs to. */
  async findTranscripts(): Promise<Map<string, Workspace>> {
    const found = new Map<string, Workspace>();
    for (const folder of this.#folders) {
      const workspace = await this.at(folder);
      const { files, errors } = await workspace.find([folder]);
      errors.forEach(this.#session.notices.failOnce);
      for (const path of files) if (this.folderOf(path) === folder) found.set(path, workspace);
    }
    return found;
  }

  /** Keeps up with the client's folders and settings. */
  followClient(): void {
    const { connection, client, files, notices } = this.#session;
    connection.onDidChangeConfiguration(({ settings }: { settings?: Record<string, unknown> | null }) => {
      this.#sentSettings = settings?.[SECTION] ?? this.#sentSettings;
      this.#byFolder.clear();
      files.refresh();
    });
    if (client.workspace?.didChangeConfiguration?.dynamicRegistration) {
      connection.client.register(DidChangeConfigurationNotification.type, { section: SECTION }).catch(notices.log);
    }
    if (!client.workspace?.workspaceFolders) return;
    connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
      const kept = this.#folders.filter((folder) => !removed.some(({ uri }) => pathOf(uri) === folder));
      this.#folders = [...kept, ...added.flatMap(({ uri }) => pathOf(uri) ?? [])];
      files.refresh();
    });
  }

  async #settingsAt(folder: string): Promise<unknown> {
    const { connection, client, notices } = this.#session;
    if (!client.workspace?.configuration) return this.#sentSettings;
    const item = { scopeUri: URI.file(folder).toString(), section: SECTION };
    return (await connection.workspace.getConfiguration(item).catch(notices.log)) ?? this.#sentSettings;
  }

  /** A bad value costs only its own setting. Keys that are not in the schema are the client's own. */
  #validSettings(settings: unknown): SettingsFile {
    const valid: SettingsFile = {};
    for (const [key, value] of Object.entries(settings ?? {})) {
      if (!(key in settingsSchema.entries) || value === null) continue;
      try {
        Object.assign(valid, validated(settingsSchema, { [key]: value as unknown }, t('Editor settings')));
      } catch (error) {
        this.#session.notices.failOnce(error);
      }
    }
    return valid;
  }
}

/** Undefined for a text that has no file, such as an unsaved one. */
export function pathOf(uri: string): string | undefined {
  const { scheme, fsPath } = URI.parse(uri);
  return scheme === 'file' ? fsPath : undefined;
}
