import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { touches, type Span } from '../../script/span.ts';
import { knownProblems } from '../../service/check.ts';
import type { Problem } from '../../service/problem.ts';
import { textAt } from '../commands.ts';
import { toDiagnostic } from '../diagnostics/to-diagnostic.ts';
import { offerChange } from '../edits.ts';
import type { Target } from '../messages.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Action, ActionSource } from './action.ts';
import { commandFor, isMalformed, type Operation } from './operation.ts';
import { FIX_ALL, fixAllActions, fixOperations, suggestionActions } from './fixes.ts';
import { restoreActions, restoreOperations } from './restore.ts';
import { reviewActions, reviewOperations } from './review.ts';
import { serveSettingCommands, settingActions } from './settings.ts';

/** In the order of the menu. */
const SOURCES: readonly ActionSource[] = [
  suggestionActions,
  reviewActions,
  restoreActions,
  fixAllActions,
  settingActions,
];
const OPERATIONS: readonly Operation[] = [...fixOperations, ...restoreOperations, ...reviewOperations];

/** A wide selection may hold thousands, which no menu can show. */
const MAX_PROBLEMS = 12;

export function serveCodeActions(session: Session): ServerCapabilities {
  const { connection, commands } = session;
  for (const operation of OPERATIONS) commands.set(operation.command, commandFor(session, operation));
  serveSettingCommands(session);

  connection.onCodeAction((params) =>
    session.answer(params.textDocument.uri, async (snapshot) => {
      const actions = await actionsAt(session, snapshot, params);
      const converted = actions.map((action) => toCodeAction(session, snapshot, action));
      return fulfilled(session, snapshot, converted);
    }),
  );
  connection.onCodeActionResolve(async (action) => {
    const data = action.data as { command: string; target: Target } | undefined;
    const operation = OPERATIONS.find(({ command }) => command === data?.command);
    if (!operation) return action;
    const { snapshot, within } = await textAt(session, data?.target);
    return { ...action, ...(await workedOut(session, snapshot, operation, within)) };
  });
  const codeActionKinds = [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL];
  return { codeActionProvider: { codeActionKinds, resolveProvider: true } };
}

async function actionsAt(
  session: Session,
  snapshot: Snapshot,
  { range, context }: CodeActionParams,
): Promise<Action[]> {
  const { document } = snapshot;
  const span = snapshot.spanOf(range);
  const named = new Set(context.diagnostics.map((diagnostic) => snapshot.offsetAt(diagnostic.range.start)));
  const isNamed = (problem: Problem): number => Number(named.has(problem.start));
  const problems = knownProblems(document, { within: span })
    .filter((problem) => touches(problem, span))
    .sort((a, b) => isNamed(b) - isNamed(a))
    .slice(0, MAX_PROBLEMS);
  const isAutomatic = context.triggerKind === CodeActionTriggerKind.Automatic;
  // A light bulb shows no source actions, so they are not worked out for one.
  const wants = (kind: CodeActionKind): boolean =>
    context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? !(isAutomatic && kind === FIX_ALL);
  const request = { snapshot, span, problems, isAutomatic, wants };
  const lists = await fulfilled(
    session,
    snapshot,
    SOURCES.map(async (source) => source(request)),
  );

  const isAllowed = (action: Action): boolean => !('operation' in action) || !!action.within || !isMalformed(document);
  return lists.flat().filter((action) => wants(action.kind) && isAllowed(action));
}

async function toCodeAction(session: Session, snapshot: Snapshot, action: Action): Promise<CodeAction> {
  const { title, kind, isPreferred, problem } = action;
  const base = { title, kind, isPreferred, diagnostics: problem && [toDiagnostic(problem, snapshot.rangeOf(problem))] };
  if ('command' in action) return { ...base, command: { title, ...action.command } };
  if ('change' in action) return { ...base, edit: offerChange(session, snapshot, action.change) };

  // An operation is put off until it is chosen, in whichever way the client allows.
  const { operation, within } = action;
  const { workspace, textDocument } = session.client;
  const [command, target] = [operation.command, snapshot.targetOf(within)];
  if (workspace?.applyEdit) return { ...base, command: { title, command, arguments: [target] } };
  if (textDocument?.codeAction?.resolveSupport?.properties.includes('edit')) {
    return { ...base, data: { command, target } };
  }
  return { ...base, ...(await workedOut(session, snapshot, operation, within)) };
}

/** An outcome that changes only the review file leaves no trace in the text, so it needs its command. */
async function workedOut(
  session: Session,
  snapshot: Snapshot,
  operation: Operation,
  within?: Span,
): Promise<Pick<CodeAction, 'edit' | 'command'>> {
  const outcome = await operation.run(snapshot.document, { within, signal: snapshot.signal });
  if (outcome.edits.length > 0) return { edit: offerChange(session, snapshot, outcome) };
  return { command: { title: operation.title(), command: operation.command, arguments: [snapshot.targetOf(within)] } };
}

/** A model that fails takes away the actions that need it, and no others. */
async function fulfilled<T>({ notices }: Session, { signal }: Snapshot, promises: Promise<T>[]): Promise<T[]> {
  const results = await Promise.allSettled(promises);
  signal.throwIfAborted();
  return results.flatMap((result) => {
    if (result.status === 'fulfilled') return [result.value];
    notices.failOnce(result.reason);
    return [];
  });
}
