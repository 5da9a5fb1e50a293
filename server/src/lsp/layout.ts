import type { ServerCapabilities } from 'vscode-languageserver';
import { rightToLeftSpans } from '../service/typing/direction.ts';
import { rightToLeftLines, type LineRun } from './messages.ts';
import type { Session } from './session.ts';
import type { Snapshot } from './snapshot.ts';

export function serveLayout(session: Session): ServerCapabilities {
  session.connection.onRequest(
    rightToLeftLines,
    async ({ uri }) => (await session.answer(uri, lineRunsOf, { canWait: true })) ?? [],
  );
  return {};
}

function lineRunsOf(snapshot: Snapshot): LineRun[] {
  return rightToLeftSpans(snapshot.document).map((span) => {
    const { start, end } = snapshot.rangeOf(span);
    return [start.line, end.line];
  });
}
