import type { ServerCapabilities } from 'vscode-languageserver';
import { moveReview } from '../files/review-store.ts';
import type { Document } from '../service/document/document.ts';
import type { OpenFile } from './open-file.ts';
import type { Session } from './session.ts';
import { pathOf } from './workspaces.ts';

/** A text that gets a new name takes its pending words along, or its guesses would pass for a person's marks. */
export function serveReviewFiles(session: Session): ServerCapabilities {
  const { connection, files, notices } = session;
  connection.workspace.onDidRenameFiles((event) => {
    for (const { oldUri, newUri } of event.files) {
      const [from, to] = [pathOf(oldUri), pathOf(newUri)];
      try {
        if (from && to) moveReview(from, to);
      } catch (error) {
        notices.fail(error);
      }
    }
    files.refresh();
  });

  // No message tells of "Save As", but the copy appears while the original is still open, and is saved soon after.
  const originals = new WeakMap<OpenFile, Document>();
  files.onDidChange(({ file }) => {
    const others = files.all().flatMap((other) => (other === file ? [] : (other.lastDocument ?? [])));
    const original = others.find(({ records, piece }) => records.length > 0 && piece.text === file.text.source);
    if (original) originals.set(file, original);
  });
  files.onDidSave((file) => {
    const original = originals.get(file);
    if (original) adoptReview(session, file, original).catch(notices.failOnce);
    originals.delete(file);
  });
  return {
    workspace: {
      fileOperations: { didRename: { filters: [{ scheme: 'file', pattern: { glob: '**/*', matches: 'file' } }] } },
    },
  };
}

async function adoptReview({ files }: Session, file: OpenFile, original: Document): Promise<void> {
  await (await file.workspace()).adoptReview(file.path, original);
  files.refresh();
}
