import { t } from '@vscode/l10n';
import { CodeActionKind } from 'vscode-languageserver';
import { contradictedTone } from '../../checks/contradicted-tone.ts';
import { withReading } from '../../checks/phrases.ts';
import { unlikelyTone } from '../../checks/unlikely-tone.ts';
import { unreviewedTone } from '../../checks/unreviewed-tone.ts';
import { formatProbability } from '../../runtime/probability.ts';
import type { Span } from '../../script/span.ts';
import { canonical } from '../../script/words.ts';
import { confirm, type Change } from '../../service/document/change.ts';
import { spellingsInContext } from '../../service/typing/describe.ts';
import type { Document, DocumentWord } from '../../service/document/document.ts';
import { isIn } from '../../service/restoring/guess.ts';
import type { Problem } from '../../service/checking/problem.ts';
import { COMMANDS } from '../messages.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Action, Request } from './action.ts';
import type { Operation } from './operation.ts';
import { scopesAt } from './scopes.ts';

const MAX_ALTERNATIVES = 4;
const kind = CodeActionKind.QuickFix;

const acceptGuesses: Operation = {
  command: COMMANDS.acceptGuesses,
  title: () => t('Accept guesses'),
  run(document, { within }) {
    const words = pendingWords(document, within);
    return { ...keep(document, words), notice: words.length > 0 ? undefined : t('No guess here awaits review.') };
  },
};

const keepWord: Operation = {
  command: COMMANDS.keepWord,
  title: () => t('Keep these tones'),
  run: (document, { within }) =>
    keep(
      document,
      [within && document.wordAt(within.start)].flatMap((word) => word ?? []),
    ),
};

export const reviewOperations: readonly Operation[] = [acceptGuesses, keepWord];

/** A person's say on a guess, or on typed tones that the model doubts. */
export async function reviewActions({ snapshot, span, problems, wants }: Request): Promise<Action[]> {
  if (!wants(kind)) return [];
  const pending = problems.filter(({ rule }) => rule === unreviewedTone.id);
  const doubted = problems.filter(({ rule }) => rule === unlikelyTone.id || rule === contradictedTone.id);
  const settle = (problem: Problem, title: string): Action => ({
    title,
    kind,
    problem,
    operation: keepWord,
    within: problem,
  });
  const [first] = pending;
  return [
    ...doubted.map((problem) => settle(problem, t('Keep {word}', { word: withReading(problem.text) }))),
    ...pending.map((problem) => settle(problem, t('Accept {word}', { word: withReading(problem.text) }))),
    ...(first && pending.length === 1 ? await alternatives(snapshot, first) : []),
    ...(first ? acceptAll(snapshot.document, span) : []),
  ];
}

async function alternatives({ document, signal }: Snapshot, problem: Problem): Promise<Action[]> {
  const word = document.wordIn(problem.place);
  if (!word || word.segment.isReadOnly) return [];
  const spellings = await spellingsInContext(document, word, signal);
  return spellings
    .filter(({ text }) => canonical(text) !== canonical(word.text))
    .slice(0, MAX_ALTERNATIVES)
    .map(({ text, probability }) => ({
      title: t('Change to {text}, {chance}', { text: withReading(text), chance: formatProbability(probability) }),
      kind,
      problem,
      change: confirm(document, [{ word, spelling: text }]),
    }));
}

function acceptAll(document: Document, span: Span): Action[] {
  const [{ name, within } = { name: 'document' }] = scopesAt(document, span);
  const count = within ? pendingWords(document, within).length : 0;
  if (count < 2) return [];
  const title =
    name === 'selection'
      ? t('Accept all {count} guesses in the selection', { count })
      : t('Accept all {count} guesses in this line or segment', { count });
  return [{ title, kind, operation: acceptGuesses, within }];
}

function pendingWords(document: Document, within?: Span): DocumentWord[] {
  return document.segmentsWithin(within).flatMap((segment) => {
    const standings = document.standingsOf(segment);
    const words = standings.size === 0 ? [] : document.wordsOf(segment);
    return words.filter((word) => standings.get(word.index)?.status === 'pending' && (!within || isIn(word, within)));
  });
}

function keep(document: Document, words: readonly DocumentWord[]): Change {
  return confirm(
    document,
    words.map((word) => ({ word, spelling: word.text })),
  );
}
