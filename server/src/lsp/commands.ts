import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { ErrorCodes, ResponseError, type ServerCapabilities } from 'vscode-languageserver';
import { UserError } from '../runtime/errors.ts';
import { validated } from '../runtime/json.ts';
import type { Span } from '../script/span.ts';
import type { Work } from '../service/document/predict.ts';
import type { Reading } from './open-file.ts';
import { withProgress } from './progress.ts';
import type { Session } from './session.ts';
import type { Snapshot } from './snapshot.ts';

/** What it throws is shown to the user. `cancellation` aborts when the client gives up on the request. */
export type Command = (args: readonly unknown[], cancellation: AbortController) => Promise<void>;

export const positionSchema = v.object({ line: v.number(), character: v.number() });
const target = v.object({
  uri: v.string(),
  version: v.nullish(v.number()),
  range: v.nullish(v.object({ start: positionSchema, end: positionSchema })),
});

export function serveCommands({ connection, commands, notices }: Session): ServerCapabilities {
  connection.onExecuteCommand(async ({ command: name, arguments: args = [] }, token) => {
    const command = commands.get(name);
    if (!command) return new ResponseError(ErrorCodes.InvalidParams, `There is no command "${name}".`);
    const cancellation = new AbortController();
    token.onCancellationRequested(() => {
      cancellation.abort();
    });
    await command(args, cancellation).catch((error: unknown) => {
      notices.fail(error);
    });
    return null;
  });
  return { executeCommandProvider: { commands: [...commands.keys()] } };
}

/** The text that the `Target` of a command names. */
export async function textAt(
  session: Session,
  argument: unknown,
  reading?: Reading,
): Promise<{ snapshot: Snapshot; within?: Span }> {
  const { uri, version, range } = validated(target, argument, t('The argument of the command'));
  const file = session.files.get(uri);
  const askedVersion = version ?? file?.text.version;
  const snapshot = await file?.snapshot(reading);
  if (file && askedVersion !== file.text.version) throw textHasChanged();
  if (!snapshot) throw new UserError(t("There is no N'Ko in this document."));
  return range ? { snapshot, within: snapshot.spanOf(range) } : { snapshot };
}

/** As `withProgress`, for work that an edit makes worthless. */
export async function whileUnchanged<T>(
  session: Session,
  { signal }: Snapshot,
  title: string,
  cancellation: AbortController,
  run: (work: Work) => T | Promise<T>,
): Promise<T | undefined> {
  const stop = (): void => {
    cancellation.abort();
  };
  signal.addEventListener('abort', stop, { once: true });
  const result = await withProgress(session, title, cancellation, run);
  signal.removeEventListener('abort', stop);
  if (signal.aborted) throw textHasChanged();
  return result;
}

export function textHasChanged(): UserError {
  return new UserError(t('The text changed meanwhile, so nothing was done. Try again.'));
}
