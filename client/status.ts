import { t } from '@vscode/l10n';
import * as vscode from 'vscode';
import { MAX_DIAGNOSTICS, type Status } from '../server/src/lsp/messages.ts';
import type { Server } from './server.ts';

/** A check that ends sooner than this shows no spinner, which would otherwise flicker with each keystroke. */
const QUIET_MILLISECONDS = 2000;

/** A status item for an active document that holds N'Ko. A click reviews its guesses, or else lists our commands. */
export function showStatus(server: Server): vscode.Disposable[] {
  const item = vscode.window.createStatusBarItem('nko.status', vscode.StatusBarAlignment.Right, 101);
  item.name = "N'Ko Tone";
  const listCommands = {
    title: t('Show commands'),
    command: 'workbench.action.quickOpen',
    arguments: [">N'Ko: "],
  };
  let spinner: NodeJS.Timeout | undefined;
  let wasShown = false;

  const update = (): void => {
    clearTimeout(spinner);
    const status = server.statusOf(vscode.window.activeTextEditor?.document);
    if (!!status !== wasShown) void vscode.commands.executeCommand('setContext', 'nko.hasNko', !!status);
    wasShown = !!status;
    if (!status) {
      item.hide();
      return;
    }
    const label = status.pending > 0 ? t("N'Ko Tone: {count} to review", { count: status.pending }) : "N'Ko Tone";
    item.text = status.failure ? `$(warning) ${label}` : label;
    item.command = status.pending > 0 ? 'nko.review' : listCommands;
    item.tooltip = tooltipOf(status);
    item.show();
    if (status.isBusy) spinner = setTimeout(() => (item.text = `$(sync~spin) ${label}`), QUIET_MILLISECONDS);
  };
  return [
    vscode.Disposable.from(item),
    server.onDidChangeStatus(update),
    vscode.window.onDidChangeActiveTextEditor(update),
  ];
}

function tooltipOf({ problems, pending, failure }: Status): string {
  const lines = [t('Problems: {problems}. Guesses to review: {pending}.', { problems: problems - pending, pending })];
  if (problems > MAX_DIAGNOSTICS)
    lines.push(t('Those on screen and the most severe are shown, up to {limit}.', { limit: MAX_DIAGNOSTICS }));
  if (failure) lines.push(t('Only the rules are at work: {cause}', { cause: failure }));
  return lines.join('\n');
}
