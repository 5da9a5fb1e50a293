import { didChangeStatus, type Status } from '../messages.ts';
import type { OpenFile } from '../open-file.ts';
import type { Session } from '../session.ts';
import type { Snapshot } from '../snapshot.ts';
import { toDiagnostic, type Report } from './to-diagnostic.ts';

/** Sends the client the diagnostics and the status of one file, but nothing that it already has. */
export class Publisher {
  readonly #session: Session;
  readonly #file: OpenFile;
  #sent: { readonly version: number; readonly reports: readonly Report[] } | undefined;

  constructor(session: Session, file: OpenFile) {
    this.#session = session;
    this.#file = file;
  }

  /** Resolves once the message is on its way, which work that follows at once would hold up. */
  async publish(snapshot: Snapshot, reports: readonly Report[]): Promise<void> {
    const { version } = snapshot;
    if (this.#sent?.version === version && areSame(this.#sent.reports, reports)) return;
    const diagnostics = reports.map((report) => toDiagnostic(report, snapshot.rangeOf(report)));
    this.#sent = { version, reports };
    const { connection, notices } = this.#session;
    await connection.sendDiagnostics({ uri: this.#file.uri, version, diagnostics }).catch(notices.log);
  }

  status(status: Omit<Status, 'uri' | 'version' | 'hasNko'>): void {
    this.#sendStatus({ hasNko: true, ...status });
  }

  /** The client hears nothing about a file that never held N'Ko. */
  nothingToCheck(): void {
    if (!this.#sent) return;
    this.clear();
    this.#sendStatus({ hasNko: false, isBusy: false, problems: 0, pending: 0 });
  }

  clear(): void {
    if (!this.#sent) return;
    this.#sent = undefined;
    const { connection, notices } = this.#session;
    connection.sendDiagnostics({ uri: this.#file.uri, diagnostics: [] }).catch(notices.log);
  }

  #sendStatus(status: Omit<Status, 'uri' | 'version'>): void {
    const { connection, notices, options } = this.#session;
    const [uri, version] = [this.#file.uri, this.#file.text.version];
    if (options.wantsStatus)
      connection.sendNotification(didChangeStatus, { uri, version, ...status }).catch(notices.log);
  }
}

function areSame(sent: readonly Report[], fresh: readonly Report[]): boolean {
  return (
    sent.length === fresh.length &&
    sent.every(({ start, end, severity, finding }, index) => {
      const other = fresh[index]!;
      return (
        start === other.start &&
        end === other.end &&
        severity === other.severity &&
        finding.message === other.finding.message
      );
    })
  );
}
