import * as vscode from 'vscode';
import { useLocale } from '../server/src/runtime/language.ts';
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
  // `vscode.l10n` knows only the display language, and many who read French run VS Code in English.
  const language = vscode.workspace.getConfiguration('nko').get<string>('language');
  useLocale(language === 'auto' ? vscode.env.language : language);
  server = new Server(context);
  for (const feature of FEATURES) context.subscriptions.push(...feature(server));
  context.subscriptions.push(...server.startWhenNeeded());
}

export async function deactivate(): Promise<void> {
  await server?.stop();
}
