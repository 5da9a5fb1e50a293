import type { ServerCapabilities } from 'vscode-languageserver';
import { moveReview } from '../files/review-store.ts';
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
  files.onDidSave((file) => {
    followSaveAs(session, file).catch(notices.failOnce);
  });
  return {
    workspace: {
      fileOperations: { didRename: { filters: [{ scheme: 'file', pattern: { glob: '**/*', matches: 'file' } }] } },
    },
  };
}

/** No message tells of "Save As", but the original is still open then, with the same text. */
async function followSaveAs({ files }: Session, file: OpenFile): Promise<void> {
  const originals = files.all().filter((other) => other !== file && other.text.source === file.text.source);
  const [saved, ...others] = await Promise.all([file, ...originals].map((one) => one.snapshot()));
  const original = others.find((other) => other?.document.records.length);
  if (!saved || !original) return;
  await saved.workspace.adoptReview(file.path, original.document);
  files.refresh([file]);
}
