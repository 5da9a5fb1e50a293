import type { CodeAction } from 'vscode-languageserver';
import { textAt } from '../commands.ts';
import { toDiagnostic } from '../diagnostics/to-diagnostic.ts';
import { offerChange } from '../edits.ts';
import type { Target } from '../messages.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Action } from './action.ts';
import type { Operation } from './operation.ts';

/** How long a menu may wait for the edits that it must carry. */
const PATIENCE_MILLISECONDS = 4000;

/** What an action holds until the client asks for its edit. */
export interface Deferred {
  readonly command: string;
  readonly target: Target;
}

/** An operation is put off until it is chosen, in whichever way the client allows. Failing any, it carries its edit. */
export async function toCodeAction(session: Session, snapshot: Snapshot, action: Action): Promise<CodeAction> {
  const { title, kind, isPreferred, problem } = action;
  const base = { title, kind, isPreferred, diagnostics: problem && [toDiagnostic(problem, snapshot.rangeOf(problem))] };
  if ('command' in action) return { ...base, command: { title, ...action.command } };
  if ('change' in action) return { ...base, edit: offerChange(session, snapshot, action.change) };

  const { operation } = action;
  const target = snapshot.targetOf(action.within);
  const { workspace, textDocument } = session.client;
  if (workspace?.applyEdit) return { ...base, ...asCommand(operation, target) };
  if (textDocument?.codeAction?.resolveSupport?.properties.includes('edit')) {
    return { ...base, data: { command: operation.command, target } satisfies Deferred };
  }
  const deadline = AbortSignal.timeout(PATIENCE_MILLISECONDS);
  try {
    return { ...base, ...(await workedOut(session, operation, target, deadline)) };
  } catch (error) {
    if (!deadline.aborted) throw error;
    return { ...base, ...asCommand(operation, target) };
  }
}

/** An outcome that changes only the review file leaves no trace in the text, so it needs its command. */
export async function workedOut(
  session: Session,
  operation: Operation,
  target: unknown,
  deadline?: AbortSignal,
): Promise<Pick<CodeAction, 'edit' | 'command'>> {
  const { snapshot, within } = await textAt(session, target, operation);
  const signal = deadline ? AbortSignal.any([snapshot.signal, deadline]) : snapshot.signal;
  const outcome = await operation.run(snapshot.document, { within, signal });
  return outcome.edits.length > 0
    ? { edit: offerChange(session, snapshot, outcome) }
    : asCommand(operation, snapshot.targetOf(within));
}

function asCommand(operation: Operation, target: Target): Pick<CodeAction, 'command'> {
  return { command: { title: operation.title(), command: operation.command, arguments: [target] } };
}
