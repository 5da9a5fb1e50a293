import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { AUDIO_EXTENSIONS } from '../server/src/formats/audio-names.ts';
import { COMMANDS, didMissRecording, PICK_RECORDING } from '../server/src/lsp/messages.ts';
import { documentOf, type Server } from './server.ts';

/** Lets the user say which recording goes with a transcript, and offers to when one is missing. */
export function registerRecordingLinks(server: Server): vscode.Disposable[] {
  const link = async (document: vscode.TextDocument | undefined): Promise<void> => {
    if (!document) return;
    const picked = await vscode.window.showOpenDialog({
      title: t('The recording of {file}', { file: vscode.workspace.asRelativePath(document.uri) }),
      defaultUri: document.isUntitled ? undefined : vscode.Uri.joinPath(document.uri, '..'),
      filters: { [t('Sound and video')]: AUDIO_EXTENSIONS, [t('All files')]: ['*'] },
    });
    if (picked?.[0]) await server.execute(COMMANDS.linkRecording, document, undefined, picked[0].fsPath);
  };
  return [
    vscode.commands.registerCommand(PICK_RECORDING, (uri?: unknown) =>
      link(typeof uri === 'string' ? documentOf(uri) : vscode.window.activeTextEditor?.document),
    ),
    server.onDidCreateClient((client) => {
      client.onNotification(didMissRecording, ({ uri, message }) => {
        void vscode.window
          .showWarningMessage(message, t('Link a Recording…'))
          .then((chosen) => link(chosen ? documentOf(uri) : undefined));
      });
    }),
  ];
}
