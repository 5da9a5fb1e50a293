import {
  createConnection,
  TextDocumentSyncKind,
  type Connection,
  type ServerCapabilities,
} from 'vscode-languageserver/node';
import { version } from '../../../package.json';
import { useLocale } from '../runtime/language.ts';
import { serveCodeActions } from './actions/code-actions.ts';
import { serveAudioCommands } from './audio/commands.ts';
import { serveWorkspaceCheck } from './check-workspace.ts';
import { serveCommands } from './commands.ts';
import { serveCompletion } from './completion.ts';
import { serveDiagnostics } from './diagnostics/diagnostics.ts';
import { serveHover } from './hover.ts';
import { serveLayout } from './layout.ts';
import { servePanel } from './panel/panel.ts';
import { serveReviewFiles } from './review-files.ts';
import { Session, type Feature } from './session.ts';
import { serveTyping } from './typing.ts';

/** `serveCommands` comes last, since it announces the commands that the others add. */
const FEATURES: readonly Feature[] = [
  serveDiagnostics,
  serveCodeActions,
  serveHover,
  serveCompletion,
  serveTyping,
  serveAudioCommands,
  serveLayout,
  serveWorkspaceCheck,
  serveReviewFiles,
  servePanel,
  serveCommands,
];

const OF_THE_SESSION: ServerCapabilities = {
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

/** Serves one client; by default, over the transport that the command line names. */
export function startServer(connection: Connection = createConnection()): void {
  connection.onInitialize((params) => {
    useLocale(params.locale);
    const session = new Session(connection, params);
    const capabilities = FEATURES.map((feature) => feature(session)).reduce(
      (all, own) => ({ ...all, ...own, workspace: { ...all.workspace, ...own.workspace } }),
      OF_THE_SESSION,
    );
    return { capabilities, serverInfo: { name: 'nko-tone', version } };
  });
  connection.listen();
}
