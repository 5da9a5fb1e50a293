import {
  CodeActionKind,
  CodeActionTriggerKind,
  type CodeAction,
  type CodeActionParams,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { touches } from '../../script/span.ts';
import type { Problem } from '../../service/checking/problem.ts';
import { audioActions, audioOperations } from '../audio/actions.ts';
import { hearActions } from '../panel/hear-actions.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Action, ActionSource, Request } from './action.ts';
import { toCodeAction, workedOut, type Deferred } from './delivery.ts';
import { FIX_ALL, fixAllActions, fixOperations, suggestionActions } from './fixes.ts';
import { commandFor, isMalformed, type Operation } from './operation.ts';
import { restoreActions, restoreOperations } from './restore.ts';
import { reviewActions, reviewOperations } from './review.ts';
import { serveSettingCommands, settingActions } from './settings.ts';
import { holdsLatinManding, transliterationActions, transliterationOperations } from './transliterate.ts';

/** In the order of the menu. */
const SOURCES: readonly ActionSource[] = [
  suggestionActions,
  reviewActions,
  audioActions,
  restoreActions,
  fixAllActions,
  settingActions,
  transliterationActions,
  hearActions,
];
const OPERATIONS: readonly Operation[] = [
  ...fixOperations,
  ...reviewOperations,
  ...audioOperations,
  ...restoreOperations,
  ...transliterationOperations,
];

/** A wide selection may hold thousands, which no menu can show. */
const MAX_PROBLEMS = 12;

export function serveCodeActions(session: Session): ServerCapabilities {
  const { connection, commands, files } = session;
  for (const operation of OPERATIONS) commands.set(operation.command, commandFor(session, operation));
  serveSettingCommands(session);

  connection.onCodeAction(async (params) => {
    const { uri } = params.textDocument;
    const actions = await session.answer(
      uri,
      (snapshot) => actionsFrom(SOURCES, session, requestOf(session, snapshot, params)),
      { canWait: isAutomatic(params) },
    );
    if (actions || isAutomatic(params) || !holdsLatinManding(files.get(uri)?.text.source ?? '')) return actions;
    // A text without N'Ko can still become N'Ko.
    return session.answer(
      uri,
      (snapshot) => actionsFrom([transliterationActions], session, requestOf(session, snapshot, params)),
      { readsAnyScript: true },
    );
  });
  connection.onCodeActionResolve(async (action) => {
    const deferred = action.data as Deferred | undefined;
    const operation = OPERATIONS.find(({ command }) => command === deferred?.command);
    return operation ? { ...action, ...(await workedOut(session, operation, deferred?.target)) } : action;
  });
  const codeActionKinds = [CodeActionKind.QuickFix, CodeActionKind.RefactorRewrite, FIX_ALL];
  return { codeActionProvider: { codeActionKinds, resolveProvider: true } };
}

function requestOf({ options }: Session, snapshot: Snapshot, params: CodeActionParams): Request {
  const { range, context } = params;
  const span = snapshot.spanOf(range);
  const named = new Set(context.diagnostics.map((diagnostic) => snapshot.offsetAt(diagnostic.range.start)));
  const isNamed = (problem: Problem): number => Number(named.has(problem.start));
  const problems = snapshot
    .problemsWithin(span)
    .filter((problem) => touches(problem, span))
    .sort((a, b) => isNamed(b) - isNamed(a))
    .slice(0, MAX_PROBLEMS);
  // A light bulb shows no source actions, so they are not worked out for one.
  const wants = (kind: CodeActionKind): boolean =>
    context.only?.some((only) => `${kind}.`.startsWith(`${only}.`)) ?? !(isAutomatic(params) && kind === FIX_ALL);
  return { snapshot, span, problems, isAutomatic: isAutomatic(params), isOwnClient: !!options.isOwnClient, wants };
}

function isAutomatic({ context }: CodeActionParams): boolean {
  return context.triggerKind === CodeActionTriggerKind.Automatic;
}

async function actionsFrom(
  sources: readonly ActionSource[],
  session: Session,
  request: Request,
): Promise<CodeAction[]> {
  const { snapshot, wants } = request;
  const lists = await fulfilled(
    session,
    snapshot,
    sources.map(async (source) => source(request)),
  );
  const isAllowed = (action: Action): boolean =>
    !('operation' in action) || !!action.within || !isMalformed(snapshot.document);
  const actions = lists.flat().filter((action) => wants(action.kind) && isAllowed(action));
  return fulfilled(
    session,
    snapshot,
    actions.map((action) => toCodeAction(session, snapshot, action)),
  );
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
