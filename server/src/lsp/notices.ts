import { t } from '@vscode/l10n';
import { MessageType, ShowMessageNotification, type Connection } from 'vscode-languageserver';
import { messageOf, UserError } from '../runtime/errors.ts';
import { didMissRecording, type InitializationOptions } from './messages.ts';

/** What came of work that the user asked for. */
export type Notice = string | { readonly message: string; readonly lacksRecording: boolean };

/** Tells the user what was done or went wrong, and leaves the details in the log. */
export class Notices {
  readonly #connection: Connection;
  readonly #isOwnClient: boolean;
  readonly #said = new Set<string>();

  constructor(connection: Connection, { isOwnClient = false }: InitializationOptions) {
    this.#isOwnClient = isOwnClient;
    this.#connection = connection;
  }

  /** `uri` is the document that the notice is about. */
  inform(notice: Notice, uri?: string): void {
    if (typeof notice === 'string') this.#show(MessageType.Info, notice);
    else if (!notice.lacksRecording || !this.#isOwnClient || !uri) this.#show(MessageType.Warning, notice.message);
    else
      this.#connection
        .sendNotification(didMissRecording, { uri, message: withoutLinks(notice.message) })
        .catch(this.log);
  }

  /** For work that the user asked for, which must never fail in silence. */
  fail(error: unknown): void {
    this.log(error);
    this.#said.add(messageOf(error));
    this.#show(MessageType.Warning, explanationOf(error));
  }

  /** For work that runs by itself, and may fail again on every keystroke. */
  readonly failOnce = (error: unknown): void => {
    if (!this.#said.has(messageOf(error))) this.fail(error);
  };

  readonly log = (error: unknown): void => {
    const isBug = error instanceof Error && !(error instanceof UserError);
    this.#connection.console.error((isBug ? error.stack : undefined) ?? messageOf(error));
  };

  // `window.showWarningMessage` sends a request, which a plain client may turn into a prompt.
  #show(type: MessageType, message: string): void {
    this.#connection
      .sendNotification(ShowMessageNotification.type, { type, message: withoutLinks(message) })
      .catch(this.log);
  }
}

function explanationOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  return t("Part of N'Ko Tone failed, and the rest goes on working: {cause}", { cause: messageOf(error) });
}

/** VS Code turns `[text](target)` in a message into a link, and messages quote file names and settings. */
function withoutLinks(message: string): string {
  return message.replaceAll('](', '] (');
}
