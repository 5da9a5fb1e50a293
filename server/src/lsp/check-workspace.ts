import { setImmediate as nextTurn } from 'node:timers/promises';
import { t } from '@vscode/l10n';
import {
  FileChangeType,
  Range,
  type Diagnostic,
  type FileEvent,
  type Position,
  type ServerCapabilities,
} from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { isWithin } from '../files/paths.ts';
import { mayHoldNko } from '../formats/may-hold-nko.ts';
import { messageOf, UserError } from '../runtime/errors.ts';
import { knownProblems } from '../service/checking/check.ts';
import type { Document } from '../service/document/document.ts';
import type { Workspace } from '../service/workspace.ts';
import { checkInTurns } from './diagnostics/sweep.ts';
import { faultReport, faultsOf, mostPressing, toDiagnostic, type Report } from './diagnostics/to-diagnostic.ts';
import { COMMANDS } from './messages.ts';
import { withProgress } from './progress.ts';
import type { Session } from './session.ts';
import { pathOf } from './workspaces.ts';

/** Fills the client's list of problems for the files that it has not opened. */
export function serveWorkspaceCheck(session: Session): ServerCapabilities {
  const check = new WorkspaceCheck(session);
  session.commands.set(COMMANDS.checkWorkspace, (_, cancellation) => check.run(cancellation));
  session.onDidChangeOnDisk((events) => {
    check.follow(events).catch(session.notices.failOnce);
  });
  session.files.onDidChange(({ file }) => {
    check.withdraw(file.path);
  });
  return {};
}

class WorkspaceCheck {
  readonly #session: Session;
  /** The files that have problems on show. */
  readonly #reported = new Map<string, Workspace>();
  #running: AbortController | undefined;

  constructor(session: Session) {
    this.#session = session;
  }

  async run(cancellation: AbortController): Promise<void> {
    const { workspaces, notices } = this.#session;
    if (workspaces.folders.length === 0) throw new UserError(t('Open a folder first.'));
    if (this.#running) this.#running.abort();
    else this.#session.watch(['**/*']);
    this.#running = cancellation;

    const counts = await withProgress(
      this.#session,
      t("Checking the workspace's N'Ko"),
      cancellation,
      async ({ signal, onProgress }) => {
        const files = await workspaces.findTranscripts();
        for (const path of this.#reported.keys()) if (!files.has(path)) this.withdraw(path);
        const counts = { files: 0, problems: 0 };
        for (const [index, [path, workspace]] of [...files].entries()) {
          const problems = await this.#checkFile(path, workspace, signal);
          counts.files += problems === undefined ? 0 : 1;
          counts.problems += problems ?? 0;
          onProgress?.((index + 1) / files.size);
        }
        return counts;
      },
    );
    if (counts) notices.inform(t("Files with N'Ko: {files}. Problems: {problems}.", counts));
  }

  /** A file that was deleted or changed must not keep its old problems. */
  async follow(events: readonly FileEvent[]): Promise<void> {
    for (const { uri, type } of events) {
      const changed = pathOf(uri) ?? '';
      const workspace = this.#reported.get(changed);
      if (type === FileChangeType.Deleted) {
        for (const path of this.#reported.keys()) if (changed && isWithin(path, changed)) this.withdraw(path);
      } else if (workspace) await this.#checkFile(changed, workspace, new AbortController().signal);
    }
  }

  withdraw(path: string): void {
    if (this.#reported.delete(path)) this.#send(path, []);
  }

  /** Returns how many problems the file has, or undefined if it holds no N'Ko. */
  async #checkFile(path: string, workspace: Workspace, signal: AbortSignal): Promise<number | undefined> {
    let count: number | undefined;
    let shown: readonly Placed[] = [];
    try {
      for await (const document of workspace.read(path)) {
        await nextTurn(undefined, { signal });
        if (!mayHoldNko(document.piece.text)) continue;
        const reports = await this.#reportsOf(document, signal);
        count = (count ?? 0) + reports.length;
        shown = mostPressing([...shown, ...mostPressing(reports).map((report) => placed(report, document))]);
      }
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      shown = [
        ...shown,
        { ...faultReport({ start: 0, end: 0, message: messageOf(error) }), range: Range.create(0, 0, 0, 0) },
      ];
    }
    // An open file has diagnostics of its own, for its text as it is in the editor.
    if (shown.length === 0 || this.#session.files.withPath(path)) this.withdraw(path);
    else {
      this.#reported.set(path, workspace);
      this.#send(
        path,
        shown.map((report) => toDiagnostic(report, report.range)),
      );
    }
    return count;
  }

  async #reportsOf(document: Document, signal: AbortSignal): Promise<Report[]> {
    await checkInTurns(document, signal, this.#session.notices.failOnce);
    return [...faultsOf(document), ...knownProblems(document)];
  }

  #send(path: string, diagnostics: Diagnostic[]): void {
    const { connection, notices } = this.#session;
    connection.sendDiagnostics({ uri: URI.file(path).toString(), diagnostics }).catch(notices.log);
  }
}

type Placed = Report & { readonly range: Range };

function placed({ start, end, severity, rule, finding }: Report, { piece }: Document): Placed {
  const positionAt = (offset: number): Position => {
    const { line, column } = piece.lines.positionOf(offset);
    return { line: line - 1, character: column - 1 };
  };
  return { start, end, severity, rule, finding, range: { start: positionAt(start), end: positionAt(end) } };
}
