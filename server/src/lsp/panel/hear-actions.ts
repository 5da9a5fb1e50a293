import { t } from '@vscode/l10n';
import { CodeActionKind } from 'vscode-languageserver';
import { withReading } from '../../checks/phrases.ts';
import { spellingsInContext } from '../../service/typing/describe.ts';
import { nameOf } from '../../service/reviewing/rows.ts';
import type { Action, Request } from '../actions/action.ts';
import { HEAR_COMMAND, type Spoken } from './messages.ts';

const MAX_SPELLINGS = 3;
const kind = CodeActionKind.Empty;

/** Plays the word at the caret as it is written, or as it might be. The protocol has no sound, so the panel does it. */
export async function hearActions({ snapshot, span, isAutomatic, isOwnClient, wants }: Request): Promise<Action[]> {
  if (!isOwnClient || isAutomatic || !wants(kind)) return [];
  const { document, signal, file } = snapshot;
  const found = document.wordAt(span.start);
  const word = found && span.end <= found.segment.source.rangeOf(found).end ? nameOf(document, found) : undefined;
  if (!found || !word) return [];

  const others = await spellingsInContext(document, found, signal);
  return [...new Set([word.text, ...others.map(({ text }) => text)])].slice(0, MAX_SPELLINGS).map((spelling) => ({
    title: t('Hear {word}', { word: withReading(spelling) }),
    kind,
    command: { command: HEAR_COMMAND, arguments: [file.uri, { word, spelling } satisfies Spoken] },
  }));
}
