import { randomUUID } from 'node:crypto';
import * as vscode from 'vscode';
import { currentLanguage } from '../../server/src/runtime/language.ts';

/** The page holds no text of the user's, and may load nothing but our own script, style and font. */
export function loadPage(webview: vscode.Webview, extension: vscode.Uri): void {
  const folder = vscode.Uri.joinPath(extension, 'dist/webview');
  const urlOf = (name: string): string => webview.asWebviewUri(vscode.Uri.joinPath(folder, name)).toString();
  const nonce = randomUUID();
  const policy = [
    "default-src 'none'",
    `script-src 'nonce-${nonce}'`,
    `style-src ${webview.cspSource} 'nonce-${nonce}'`,
    `font-src ${webview.cspSource}`,
    'media-src blob:',
    "base-uri 'none'",
    "form-action 'none'",
  ];
  webview.options = { enableScripts: true, localResourceRoots: [folder] };
  webview.html = `<!doctype html>
<html lang="${currentLanguage()}">
  <head>
    <meta charset="utf-8" />
    <meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <link rel="stylesheet" href="${urlOf('main.css')}" />
  </head>
  <body>
    <script nonce="${nonce}" src="${urlOf('main.js')}"></script>
  </body>
</html>`;
}
