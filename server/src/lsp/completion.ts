import { CompletionItemKind, type CompletionItem, type Position, type ServerCapabilities } from 'vscode-languageserver';
import { formatProbability } from '../runtime/probability.ts';
import { applyEdits, shift } from '../script/span.ts';
import { complete, completeLatin, type Completion, type Completions } from '../service/typing/complete.ts';
import type { Session } from './session.ts';
import type { Snapshot } from './snapshot.ts';

const ENDS_IN_LATIN = /\p{Script=Latin}[\u0300-\u036F]*$/u;
/** A longer gloss pushes the probability out of its row. The details have all of it. */
const GLOSS_LENGTH = 20;

export function serveCompletion(session: Session): ServerCapabilities {
  session.connection.onCompletion(async ({ textDocument: { uri }, position }) => {
    const version = session.files.get(uri)?.text.version;
    const items = await session.answer(uri, (snapshot) => itemsAt(session, snapshot, position), { around: position });
    // Each further letter needs a new ranking, so the client must ask again, also if that letter has already come.
    return items || version !== session.files.get(uri)?.text.version
      ? { isIncomplete: true, items: items ?? [] }
      : null;
  });
  return { completionProvider: {} };
}

async function itemsAt(
  session: Session,
  snapshot: Snapshot,
  position: Position,
): Promise<CompletionItem[] | undefined> {
  const found = await completionsAt(session, snapshot, snapshot.offsetAt(position));
  return found?.completions.map((one, rank) => toItem(snapshot, found, one, rank));
}

async function completionsAt(
  { notices }: Session,
  snapshot: Snapshot,
  caret: number,
): Promise<Completions | undefined> {
  const { document, file, signal } = snapshot;
  const inNko = await complete(document, caret, { signal, onFailure: notices.failOnce });
  if (inNko || !ENDS_IN_LATIN.test(document.piece.text.slice(Math.max(0, caret - 4), caret))) return inNko;
  // A line that has no N'Ko yet is no segment, unless the text is read in any script.
  const place = document.placeAt(caret) ?? (await file.snapshot({ readsAnyScript: true }))?.document.placeAt(caret);
  return place && completeLatin(document, place, { signal, isDeclaredNko: file.isDeclaredNko });
}

function toItem(snapshot: Snapshot, { typed }: Completions, completion: Completion, rank: number): CompletionItem {
  const { text, latin, pattern, probability, gloss, note } = completion;
  const { source } = typed.segment;
  const span = source.rangeOf(typed);
  const typedSource = snapshot.document.piece.text.slice(span.start, span.end);
  const edits = source.edit([{ start: typed.start, end: typed.end, text }]).map((edit) => shift(edit, -span.start));
  const chance = probability === undefined ? undefined : formatProbability(probability);
  return {
    label: text,
    labelDetails: {
      detail: `  ${[latin, note ?? chance].filter(Boolean).join('  ')}`,
      description: gloss && shortened(gloss),
    },
    detail: [latin, pattern, chance, note, gloss].filter(Boolean).join(' · '),
    kind: CompletionItemKind.Text,
    // The editor must neither filter nor sort by likeness: marks come between the letters that were typed.
    filterText: typedSource,
    sortText: String(rank).padStart(3, '0'),
    textEdit: { range: snapshot.rangeOf(span), newText: applyEdits(typedSource, edits) },
  };
}

function shortened(gloss: string): string {
  return gloss.length <= GLOSS_LENGTH ? gloss : `${gloss.slice(0, GLOSS_LENGTH - 1)}…`;
}
