import { t } from '@vscode/l10n';
import { CodeActionKind } from 'vscode-languageserver';
import type { Span } from '../../script/span.ts';
import { containsNko } from '../../script/words.ts';
import type { Document } from '../../service/document/document.ts';
import { transliterateToLatin, transliterateToNko } from '../../service/latin/transliterate.ts';
import { COMMANDS } from '../messages.ts';
import type { Action, Request } from './action.ts';
import type { Operation } from './operation.ts';

const kind = CodeActionKind.RefactorRewrite;
const LATIN_LETTER = /[a-zɛɔɲŋ]/i;
/** French and English have none of these. */
const MANDING_LETTER = /[ɛɔɲ]/;

const toNko: Operation = {
  command: COMMANDS.toNko,
  title: () => t("Transliterate to N'Ko"),
  readsAnyScript: true,
  async run(document, work) {
    // Someone who selects words within a line has said that they are Manding.
    const everyLine = !!work.within && !/[\r\n]./.test(sourceOf(document, work.within));
    const { edits, revisions, foreignLines } = await transliterateToNko(document, { ...work, everyLine });
    const skipped = t(
      'Lines left as they are, since they may be in another language: {count}. Select one to convert it.',
      { count: foreignLines },
    );
    const notice =
      foreignLines > 0 ? skipped : edits.length === 0 ? t('There is no Latin text here to convert.') : undefined;
    return { edits, revisions, notice };
  },
};

const toLatin: Operation = {
  command: COMMANDS.toLatin,
  title: () => t('Transliterate to Latin'),
  run: transliterateToLatin,
};

export const transliterationOperations: readonly Operation[] = [toNko, toLatin];

/** They would fit nearly anywhere, so they draw no light bulb. */
export function transliterationActions({ snapshot: { document }, span, isAutomatic }: Request): Action[] {
  if (isAutomatic) return [];
  if (span.start < span.end) {
    const selected = sourceOf(document, span);
    const hasNko = document.segmentsWithin(span).some(({ text }) => containsNko(text));
    return [
      ...(LATIN_LETTER.test(selected)
        ? [{ title: t("Transliterate the selection to N'Ko"), kind, operation: toNko, within: span }]
        : []),
      ...(hasNko ? [{ title: t('Transliterate the selection to Latin'), kind, operation: toLatin, within: span }] : []),
    ];
  }
  const hasNko = document.segments.some(({ text }) => containsNko(text));
  return [
    ...(!hasNko || holdsLatinManding(document.piece.text)
      ? [{ title: t("Transliterate the document to N'Ko"), kind, operation: toNko }]
      : []),
    ...(hasNko ? [{ title: t('Transliterate the document to Latin'), kind, operation: toLatin }] : []),
  ];
}

export function holdsLatinManding(source: string): boolean {
  return MANDING_LETTER.test(source);
}

function sourceOf({ piece }: Document, { start, end }: Span): string {
  return piece.text.slice(start, end);
}
