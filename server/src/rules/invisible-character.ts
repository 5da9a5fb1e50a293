import { t } from '@vscode/l10n';
import { JOINERS, LETTERS, MARKS } from '../script/inventory.ts';
import { codePointOf } from '../script/names.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const OVERRIDES = '\u202D\u202E';
const INVISIBLE = new RegExp(
  `[${OVERRIDES}\u200E\u200F\u061C\u202A-\u202C\u2066-\u2069\u00AD\u200B\u2060\uFEFF]+`,
  'g',
);
const OVERRIDE = new RegExp(`[${OVERRIDES}]`, 'g');
const IN_WORD = LETTERS + MARKS + JOINERS;

export const invisibleCharacter: StructuralRule = {
  id: 'invisible-character',
  severity: 'warning',
  description:
    'An invisible character splits a word, so that no search finds it, or a direction override shows text in another order than it is stored.',
  example: { wrong: '\u07D3\u07CA\u200B\u07DF\u07CF', right: '\u07D3\u07CA\u07DF\u07CF' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    Array.from(text.matchAll(INVISIBLE)).flatMap(({ 0: run, index }) => {
      const span = { start: index, end: index + run.length };
      if ([text[span.start - 1], text[span.end]].every((neighbour) => neighbour && IN_WORD.includes(neighbour))) {
        const message = t('“{word}” is split by the invisible character {codePoint}.', {
          word: wordShownAt(text, index),
          codePoint: codePointOf(run),
        });
        return hit(text, span, message, [replace(span, '')]);
      }
      const override = run.match(OVERRIDE)?.[0];
      if (!override) return [];
      const message = t('The invisible direction override {codePoint} shows text in another order than it is stored.', {
        codePoint: codePointOf(override),
      });
      return hit(text, span, message, [replace(span, run.replace(OVERRIDE, ''))]);
    }),
};
