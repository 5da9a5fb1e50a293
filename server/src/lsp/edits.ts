import { t } from '@vscode/l10n';
import type { TextEdit, WorkspaceEdit } from 'vscode-languageserver';
import { UserError } from '../runtime/errors.ts';
import type { Change } from '../service/document/change.ts';
import type { Notice } from './notices.ts';
import type { Session } from './session.ts';
import type { Snapshot } from './snapshot.ts';

/** Beyond this many edits, an editor spends longer applying them than we do finding them. */
const MAX_SEPARATE_EDITS = 1000;

export interface Outcome extends Change {
  /** What to tell the user, where the text alone will not show it. */
  readonly notice?: Notice | undefined;
}

/** Makes a change to an open document, as one step to undo, and keeps its review file in step. */
export async function applyChange(session: Session, snapshot: Snapshot, change: Change, label: string): Promise<void> {
  const edit = workspaceEditOf(session, snapshot, change);
  // First, so that no guess is ever in the text without being pending.
  await snapshot.workspace.record(snapshot.document, change);
  if (change.edits.length === 0) {
    session.files.refresh([snapshot.file]);
    return;
  }
  const { applied } = await session.connection.workspace.applyEdit({ label, edit });
  if (!applied) throw new UserError(t('The editor did not take the change. The text is as it was.'));
}

/** A change for the client to apply if the user picks it, as in a code action. */
export function offerChange(session: Session, snapshot: Snapshot, change: Outcome): WorkspaceEdit {
  const { file, workspace, document } = snapshot;
  const onTaken = async (): Promise<void> => {
    await workspace.record(document, change);
    if (change.notice) session.notices.inform(change.notice, file.uri);
  };
  if (change.revisions.size > 0) file.offers.add({ source: document.piece.text, edits: change.edits, onTaken });
  return workspaceEditOf(session, snapshot, change);
}

function workspaceEditOf({ client }: Session, snapshot: Snapshot, change: Change): WorkspaceEdit {
  const { file, version } = snapshot;
  const edits = textEditsOf(snapshot, change);
  return client.workspace?.workspaceEdit?.documentChanges
    ? { documentChanges: [{ textDocument: { uri: file.uri, version }, edits }] }
    : { changes: { [file.uri]: edits } };
}

function textEditsOf(snapshot: Snapshot, { edits }: Change): TextEdit[] {
  const source = snapshot.document.piece.text;
  const textEdits: TextEdit[] = [];
  let reached = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    const range = snapshot.rangeOf(edit);
    const last = textEdits.at(-1);
    if (edits.length > MAX_SEPARATE_EDITS && last?.range.end.line === range.start.line) {
      last.newText += source.slice(reached, edit.start) + edit.text;
      last.range.end = range.end;
    } else textEdits.push({ range, newText: edit.text });
    reached = edit.end;
  }
  return textEdits;
}
