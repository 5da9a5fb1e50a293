import { t } from '@vscode/l10n';
import { CodeActionKind } from 'vscode-languageserver';
import { unreviewedTone } from '../../checks/unreviewed-tone.ts';
import { untonedText } from '../../checks/untoned-text.ts';
import type { Segment } from '../../formats/segment.ts';
import { targetsOf } from '../../service/restoring/guess.ts';
import { hasRecording } from '../../service/audio/hearing.ts';
import { resolve } from '../../service/audio/resolve.ts';
import type { Action, Request } from '../actions/action.ts';
import type { Operation } from '../actions/operation.ts';
import { scopesAt, type Scope } from '../actions/scopes.ts';
import { COMMANDS, PICK_RECORDING } from '../messages.ts';
import { abstentionNotice } from './abstention-notice.ts';

const resolveTones: Operation = {
  command: COMMANDS.resolve,
  title: () => t('Resolve tone from audio'),
  async run(document, work) {
    const resolution = await resolve(document, work);
    const { edits, revisions, words, heardWords } = resolution;
    const pending = words.filter(({ state }) => state !== 'stable').length;
    const summaryOf = (): string | undefined => {
      if (words.length === 0)
        return t('No words here lack their tones or await review. Marks that a person typed are never changed.');
      if (!work.within)
        return t('Words resolved: {count}, {heard} of them by sound. Guesses to review: {pending}.', {
          count: words.length,
          heard: heardWords,
          pending,
        });
      return edits.length === 0 ? t('The likeliest tones are those that stand here.') : undefined;
    };
    return { edits, revisions, notice: abstentionNotice(resolution) ?? summaryOf() };
  },
};

export const audioOperations: readonly Operation[] = [resolveTones];

const TITLES: Readonly<Record<Scope['name'], () => string>> = {
  word: () => t('Resolve tone from audio for this word'),
  selection: () => t('Resolve tone from audio for the selection'),
  line: () => t('Resolve tone from audio for this line'),
  segment: () => t('Resolve tone from audio for this segment'),
  document: () => t('Resolve tone from audio for the whole document'),
};

export function audioActions({ snapshot, span, problems, isAutomatic, isOwnClient }: Request): Action[] {
  const { document } = snapshot;
  const here = document.segmentsWithin(span);
  const isOpen = (segment: Segment): boolean =>
    document.toningOf(segment) === 'untoned' ||
    [...document.standingsOf(segment).values()].some(({ status }) => status !== 'confirmed');
  const isOpenHere = here.some(isOpen);
  const [segment = document.segments[0]] = here;
  if (!segment || (isAutomatic && !isOpenHere)) return [];

  const isFound = hasRecording(document, segment);
  // Where the file promises a recording that is not there, the action is how the user finds out.
  const isPromised = isFound || segment.time !== undefined || !!segment.audio?.paths.length;
  const problem = problems.find(({ rule }) => rule === unreviewedTone.id || rule === untonedText.id);
  const kind = isOpenHere && isFound ? CodeActionKind.QuickFix : CodeActionKind.RefactorRewrite;
  const scopes = scopesAt(document, span).filter(({ name, within }) => {
    if (name === 'document') return isOpenHere || document.segments.some(isOpen);
    return (
      (name !== 'word' && isOpenHere) ||
      (here.length === 1 && targetsOf(document, 'bare-or-pending', within).length > 0)
    );
  });
  const actions: Action[] = isPromised
    ? scopes.map(({ name, within }) => ({ title: TITLES[name](), kind, problem, operation: resolveTones, within }))
    : [];
  if (isAutomatic) return actions;

  const other = CodeActionKind.RefactorRewrite;
  const check = {
    command: COMMANDS.checkAudio,
    arguments: [snapshot.targetOf(span.start < span.end ? span : undefined)],
  };
  if (isPromised) actions.push({ title: t('Check tones against audio'), kind: other, command: check });
  if (!isFound && isOwnClient)
    actions.push({ title: t('Link a recording…'), kind: other, command: { command: PICK_RECORDING } });
  return actions;
}
