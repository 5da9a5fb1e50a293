import { t } from '@vscode/l10n';
import { UserError } from '../../runtime/errors.ts';
import type { Document } from '../../service/document/document.ts';
import type { Work } from '../../service/document/predict.ts';
import { textAt, whileUnchanged, type Command } from '../commands.ts';
import { applyChange, type Outcome } from '../edits.ts';
import type { Reading } from '../open-file.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';

/** A change to a word, a range or a whole document. It serves as a command and behind code actions. */
export interface Operation extends Reading {
  readonly command: string;
  /** For the progress bar and the undo list. */
  title(): string;
  run(document: Document, work: Work): Outcome | Promise<Outcome>;
}

export function commandFor(session: Session, operation: Operation): Command {
  return async ([target], cancellation) => {
    const { snapshot, within } = await textAt(session, target, operation);
    if (!within) refuseMalformed(snapshot);
    const title = operation.title();
    const outcome = await whileUnchanged(session, snapshot, title, cancellation, (work) =>
      operation.run(snapshot.document, { ...work, within }),
    );
    if (!outcome) return;
    await applyChange(session, snapshot, outcome, title);
    if (outcome.notice) session.notices.inform(outcome.notice, snapshot.file.uri);
  };
}

/** A broken file may have been misread, so it gets no edit that the user cannot see. */
export function isMalformed({ fileFault }: Document): boolean {
  return fileFault !== undefined;
}

function refuseMalformed(snapshot: Snapshot): void {
  const fault = snapshot.document.fileFault;
  if (!fault) return;
  const values = { line: snapshot.positionAt(fault.start).line + 1, cause: fault.message };
  throw new UserError(t('Nothing was changed, since the file is malformed at line {line}: {cause}', values));
}
