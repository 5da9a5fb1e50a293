import { config as configureTranslations } from '@vscode/l10n';
import * as vscode from 'vscode';
import { registerCommands } from './commands.ts';
import { detectLanguage } from './language.ts';
import { registerPanel } from './panel/commands.ts';
import { registerRecordingLinks } from './recordings.ts';
import { drawRightToLeft } from './right-to-left.ts';
import { Server } from './server.ts';
import { showStatus } from './status.ts';
import { registerTyping } from './typing.ts';

const FEATURES: readonly ((server: Server) => vscode.Disposable[])[] = [
  detectLanguage,
  drawRightToLeft,
  showStatus,
  registerCommands,
  registerTyping,
  registerRecordingLinks,
  registerPanel,
];

let server: Server | undefined;

/** This runs for any text, Markdown or JSON file, so it only sets up listeners. The rest waits for N'Ko. */
export function activate(context: vscode.ExtensionContext): void {
  // The names of the marks come from code that is shared with the server.
  configureTranslations({ contents: vscode.l10n.bundle ?? {} });
  server = new Server(context);
  for (const feature of FEATURES) context.subscriptions.push(...feature(server));
  context.subscriptions.push(...server.startWhenNeeded());
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
