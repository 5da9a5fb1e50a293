import * as vscode from 'vscode';
import { rightToLeftLines, type LineRun } from '../server/src/lsp/messages.ts';
import { documentOf, editorsOf, type Server } from './server.ts';

/** Lays out lines of N'Ko from the right, and tells the arrow keys when the caret is in one. */
export function drawRightToLeft(server: Server): vscode.Disposable[] {
  const styles = new Styles();
  const layouts = new WeakMap<vscode.TextDocument, { version: number; runs: readonly LineRun[] }>();
  const asking = new WeakSet<vscode.TextDocument>();
  const runsOf = (document: vscode.TextDocument): readonly LineRun[] =>
    vscode.workspace.getConfiguration('nko', document).get('rightToLeft') ? (layouts.get(document)?.runs ?? []) : [];

  let wasInRun = false;
  const tellArrowKeys = (): void => {
    const editor = vscode.window.activeTextEditor;
    const line = editor?.selection.active.line ?? -1;
    const isInRun = !!editor && runsOf(editor.document).some(([first, last]) => first <= line && line <= last);
    if (isInRun !== wasInRun) void vscode.commands.executeCommand('setContext', 'nko.caretIsRightToLeft', isInRun);
    wasInRun = isInRun;
  };

  const draw = (editors: readonly vscode.TextEditor[]): void => {
    for (const editor of editors) {
      // Decorations move with the text, so the old ones serve until the server has answered.
      if (layouts.get(editor.document)?.version === editor.document.version)
        styles.apply(editor, runsOf(editor.document));
    }
    tellArrowKeys();
  };

  const ask = async (document: vscode.TextDocument): Promise<void> => {
    if (asking.has(document)) return;
    asking.add(document);
    const uri = document.uri.toString();
    try {
      const client = await server.client();
      do {
        const { version } = document;
        layouts.set(document, { version, runs: await client.sendRequest(rightToLeftLines, { uri }) });
      } while (layouts.get(document)?.version !== document.version && !document.isClosed);
      draw(editorsOf(uri));
    } finally {
      asking.delete(document);
    }
  };

  return [
    vscode.Disposable.from(styles),
    server.onDidChangeStatus(({ uri }) => {
      const document = documentOf(uri);
      if (document) void ask(document);
    }),
    vscode.window.onDidChangeVisibleTextEditors(draw),
    vscode.window.onDidChangeActiveTextEditor(tellArrowKeys),
    vscode.window.onDidChangeTextEditorSelection(tellArrowKeys),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('nko.rightToLeft') || event.affectsConfiguration('editor.minimap')) {
        draw(vscode.window.visibleTextEditors);
      }
    }),
  ];
}

/** One decoration type for each width of minimap that is met. */
class Styles {
  readonly #types = new Map<string, vscode.TextEditorDecorationType>();

  apply(editor: vscode.TextEditor, runs: readonly LineRun[]): void {
    const { document } = editor;
    const css = cssFor(document);
    if (runs.length > 0 && !this.#types.has(css)) {
      const rangeBehavior = vscode.DecorationRangeBehavior.OpenOpen;
      this.#types.set(
        css,
        vscode.window.createTextEditorDecorationType({ isWholeLine: true, rangeBehavior, textDecoration: css }),
      );
    }
    const ranges = runs.map(([first, last]) => document.lineAt(first).range.union(document.lineAt(last).range));
    for (const [own, type] of this.#types) editor.setDecorations(type, own === css ? ranges : []);
  }

  dispose(): void {
    for (const type of this.#types.values()) type.dispose();
  }
}

/**
 * VS Code has no interface for direction, but pastes `textDecoration` into a style sheet, from where nested selectors
 * reach the span that wraps a line. The line itself must keep its direction, or clicks go astray.
 */
function cssFor(document: vscode.TextDocument): string {
  const minimap = vscode.workspace.getConfiguration('editor.minimap', document);
  const scale = minimap.get('scale', 1);
  // The minimap lies over the right edge, and takes about a ninth of a narrow editor.
  const isCovered = minimap.get('enabled') && minimap.get('side') === 'right';
  const covered = isCovered ? `min(${minimap.get('maxColumn', 120) * scale}px, ${11 * scale}cqw) - 8px` : '0px';
  return (
    'none; .editor-scrollable:has(&) { container-type: inline-size; } ' +
    `.view-line > span:has(> &) { direction: rtl; min-width: calc(100cqw - 24px - ${covered}); }`
  );
}
