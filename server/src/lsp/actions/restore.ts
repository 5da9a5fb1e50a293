import { t } from '@vscode/l10n';
import { CodeActionKind } from 'vscode-languageserver';
import { untonedText } from '../../checks/untoned-text.ts';
import type { Segment } from '../../formats/segment.ts';
import type { Document } from '../../service/document/document.ts';
import { strip } from '../../service/checking/fixes.ts';
import { targetsOf } from '../../service/restoring/guess.ts';
import { restore, type Restoration } from '../../service/restoring/restore.ts';
import type { Outcome } from '../edits.ts';
import { COMMANDS } from '../messages.ts';
import type { Action, Request } from './action.ts';
import type { Operation } from './operation.ts';
import { scopesAt, type Scope } from './scopes.ts';

const restoreTones: Operation = {
  command: COMMANDS.restore,
  title: () => t('Restore tones'),
  run: async (document, work) => withNotice(await restore(document, work), work.within === undefined),
};

const respell: Operation = {
  command: COMMANDS.respell,
  title: () => t('Restore tones and standard spelling'),
  run: async (document, work) =>
    withNotice(await restore(document, { ...work, respell: true }), work.within === undefined),
};

const stripTones: Operation = {
  command: COMMANDS.strip,
  title: () => t('Remove tone marks'),
  run: (document, { within }) => strip(document, within),
};

export const restoreOperations: readonly Operation[] = [restoreTones, respell, stripTones];

const RESTORE_TITLES: Readonly<Record<Scope['name'], () => string>> = {
  word: () => t('Restore tones of this word'),
  selection: () => t('Restore tones in the selection'),
  line: () => t('Restore tones in this line'),
  segment: () => t('Restore tones in this segment'),
  document: () => t('Restore tones in the whole document'),
};

const RESPELL_TITLES: Readonly<Partial<Record<Scope['name'], () => string>>> = {
  selection: () => t('Use standard spelling, with tones, in the selection'),
  line: () => t('Use standard spelling, with tones, in this line'),
  segment: () => t('Use standard spelling, with tones, in this segment'),
  document: () => t('Use standard spelling, with tones, in the whole document'),
};

export function restoreActions({ snapshot: { document }, span, problems, isAutomatic }: Request): Action[] {
  const lacksTones = (segment: Segment): boolean => hasBareWords(document, segment);
  const here = document.segmentsWithin(span);
  const isBareHere = here.some(lacksTones);
  // One word in five rightly has no mark, and those need no light bulb.
  if (isAutomatic && !isBareHere) return [];

  const scopes = scopesAt(document, span).filter(({ name, within }) => {
    if (name === 'document') return isBareHere || document.segments.some(lacksTones);
    return (name !== 'word' && isBareHere) || (here.length === 1 && targetsOf(document, 'bare', within).length > 0);
  });
  const problem = problems.find(({ rule }) => rule === untonedText.id);
  const kind = isBareHere ? CodeActionKind.QuickFix : CodeActionKind.RefactorRewrite;
  return [
    ...scopes.map(({ name, within }) => ({
      title: RESTORE_TITLES[name](),
      kind,
      problem,
      operation: restoreTones,
      within,
    })),
    ...(isBareHere ? scopes : []).flatMap(({ name, within }) => {
      const title = RESPELL_TITLES[name]?.();
      return title ? { title, kind: CodeActionKind.RefactorRewrite, operation: respell, within } : [];
    }),
  ];
}

function hasBareWords(document: Document, segment: Segment): boolean {
  if (segment.isReadOnly) return false;
  if (document.toningOf(segment) === 'untoned') return true;
  return [...document.standingsOf(segment).values()].some(({ status }) => status === 'bare');
}

/** Speaks up where the result is not all in view, or there is none to see. */
function withNotice({ edits, revisions, words }: Restoration, isWholeDocument: boolean): Outcome {
  const pending = words.filter(({ state }) => state !== 'stable').length;
  const noticeOf = (): string | undefined => {
    if (words.length === 0) return t('No words here lack their tones. Marks that a person typed are never changed.');
    if (isWholeDocument)
      return t('Words restored: {count}. Guesses to review: {pending}.', { count: words.length, pending });
    return edits.length === 0 ? t('The likeliest tones here are high, which needs no mark.') : undefined;
  };
  return { edits, revisions, notice: noticeOf() };
}
