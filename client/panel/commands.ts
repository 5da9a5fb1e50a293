import * as vscode from 'vscode';
import { HEAR_COMMAND, type Spoken } from '../../server/src/lsp/panel/messages.ts';
import { holdsNko } from '../documents.ts';
import type { Server } from '../server.ts';
import { openExample } from './example.ts';
import type { PageState } from './protocol.ts';
import { ReviewPanel } from './review-panel.ts';

const VIEW_TYPE = 'nko.review';
const WALKTHROUGH = 'nko.start';

/** The commands that open the review panel. A window has one, which follows the active editor. */
export function registerPanel(server: Server): vscode.Disposable[] {
  let panel: ReviewPanel | undefined;
  const adopt = (view: vscode.WebviewPanel): ReviewPanel => {
    view.onDidDispose(() => (panel = undefined));
    return (panel = new ReviewPanel(server, view));
  };
  const show = (uri = activeTranscript()): ReviewPanel => {
    const options = { retainContextWhenHidden: true };
    const shown = panel ?? adopt(vscode.window.createWebviewPanel(VIEW_TYPE, '', vscode.ViewColumn.Beside, options));
    if (uri) shown.follow(uri);
    shown.reveal();
    return shown;
  };

  const { registerCommand } = vscode.commands;
  return [
    registerCommand('nko.review', (uri?: unknown) => {
      show(uri instanceof vscode.Uri ? uri : undefined).tell({ event: 'view', view: 'review' });
    }),
    registerCommand('nko.overview', () => {
      show().tell({ event: 'view', view: 'overview' });
    }),
    registerCommand(HEAR_COMMAND, (uri: string, spoken: Spoken) => {
      show(vscode.Uri.parse(uri)).tell({ event: 'hear', ...spoken });
    }),
    registerCommand('nko.openExample', async (name?: unknown) => {
      const { id, extensionUri } = server.context.extension;
      const uri = await openExample(extensionUri, name === 'text' ? 'village.nko' : 'market.vtt');
      if (name === 'text') return;
      // The next steps stay in view, in front of the text and beside the panel.
      const step = { category: `${id}#${WALKTHROUGH}`, step: 'restore' };
      await vscode.commands.executeCommand('workbench.action.openWalkthrough', step);
      show(uri).tell({ event: 'view', view: 'review' });
    }),
    vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, {
      deserializeWebviewPanel(view, state: PageState | undefined) {
        // The extension may have been started by a command that has just made another.
        if (panel) view.dispose();
        else if (state?.uri) adopt(view).follow(vscode.Uri.parse(state.uri));
        else adopt(view);
        return Promise.resolve();
      },
    }),
  ];
}

function activeTranscript(): vscode.Uri | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document && holdsNko(document) ? document.uri : undefined;
}
