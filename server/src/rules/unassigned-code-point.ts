import { t } from '@vscode/l10n';
import { LAJANYALAN } from '../script/inventory.ts';
import { codePointOf } from '../script/names.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const UNASSIGNED = /[\u07FB\u07FC]/g;
const PROPOSED_DASH = '\u07FB';

export const unassignedCodePoint: StructuralRule = {
  id: 'unassigned-code-point',
  severity: 'error',
  description:
    "U+07FB and U+07FC lie in the N'Ko block but are not characters. Some old fonts draw a dash for the first.",
  example: { wrong: '\u07CA \u07FB \u07CF', right: '\u07CA \u07FA \u07CF' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    Array.from(text.matchAll(UNASSIGNED), ({ 0: character, index }) => {
      const span = { start: index, end: index + 1 };
      const message = t('“{word}” holds {codePoint}, to which Unicode assigns no character.', {
        word: wordShownAt(text, index),
        codePoint: codePointOf(character),
      });
      const meant = character === PROPOSED_DASH ? [LAJANYALAN, '-', ''] : [''];
      return hit(
        text,
        span,
        message,
        meant.map((sign) => replace(span, sign)),
      );
    }),
};
