import { cp, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as vscode from 'vscode';

/** Opens a fresh copy of one of our examples, so that the walkthrough can be gone through any number of times. */
export async function openExample(extension: vscode.Uri, name: string): Promise<vscode.Uri> {
  const folder = await mkdtemp(join(tmpdir(), 'nko-example-'));
  await cp(vscode.Uri.joinPath(extension, 'examples').fsPath, folder, { recursive: true });
  const uri = vscode.Uri.file(join(folder, name));
  await vscode.window.showTextDocument(uri, { viewColumn: vscode.ViewColumn.One, preview: false });
  return uri;
}
