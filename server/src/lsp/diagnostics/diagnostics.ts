import type { ServerCapabilities } from 'vscode-languageserver';
import { getOrAdd } from '../../runtime/collections.ts';
import { didScroll } from '../messages.ts';
import type { OpenFile } from '../open-file.ts';
import type { Session } from '../session.ts';
import { LiveCheck } from './live-check.ts';

/** Checks each open file as it changes. */
export function serveDiagnostics(session: Session): ServerCapabilities {
  const { connection, files } = session;
  const checks = new Map<OpenFile, LiveCheck>();

  files.onDidChange(({ file, edit }) => {
    getOrAdd(checks, file, () => new LiveCheck(session, file)).follow(edit);
  });
  files.onDidClose((file) => {
    checks.get(file)?.close();
    checks.delete(file);
  });
  connection.onNotification(didScroll, ({ uri, range }) => {
    const file = files.get(uri);
    if (file) checks.get(file)?.scrollTo(file.text.spanOf(range));
  });
  return {};
}
