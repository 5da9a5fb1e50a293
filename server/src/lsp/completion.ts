import { CompletionItemKind, type CompletionItem, type ServerCapabilities } from 'vscode-languageserver';
import { percent } from '../checks/phrases.ts';
import { applyEdits, shift } from '../script/span.ts';
import { complete, type Completion, type Completions } from '../service/complete.ts';
import type { Session } from './session.ts';
import type { Snapshot } from './snapshot.ts';

export function serveCompletion(session: Session): ServerCapabilities {
  session.connection.onCompletion(({ textDocument, position }) =>
    session
      .answer(textDocument.uri, async (snapshot) => {
        const { document, signal } = snapshot;
        const caret = snapshot.offsetAt(position);
        const found = await complete(document, caret, { signal, onFailure: session.notices.failOnce });
        // Each further letter needs a new ranking.
        return (
          found && {
            isIncomplete: true,
            items: found.completions.map((one, rank) => toItem(snapshot, found, one, rank)),
          }
        );
      })
      .then((list) => list ?? null),
  );
  return { completionProvider: {} };
}

function toItem(snapshot: Snapshot, { typed }: Completions, completion: Completion, rank: number): CompletionItem {
  const { text, latin, pattern, probability, gloss } = completion;
  const { source } = typed.segment;
  const span = source.rangeOf(typed);
  const typedSource = snapshot.document.piece.text.slice(span.start, span.end);
  const edits = source.edit([{ start: typed.start, end: typed.end, text }]).map((edit) => shift(edit, -span.start));
  const chance = probability === undefined ? [] : [percent(probability)];
  return {
    label: text,
    labelDetails: { detail: `  ${[latin, ...chance].join('  ')}`, description: gloss },
    detail: [latin, pattern, ...chance, ...(gloss ? [gloss] : [])].join(' · '),
    kind: CompletionItemKind.Text,
    // The editor must neither filter nor sort by likeness: marks come between the letters that were typed.
    filterText: typedSource,
    sortText: String(rank).padStart(3, '0'),
    textEdit: { range: snapshot.rangeOf(span), newText: applyEdits(typedSource, edits) },
  };
}
