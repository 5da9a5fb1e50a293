import { t } from '@vscode/l10n';
import { DIGITS, MARKS, NASAL_MARK, SHORT_RISING } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const NUMBER = new RegExp(`[${DIGITS}][${DIGITS}${MARKS}]*`, 'g');
const ONE = DIGITS.charAt(1);
const MISPLACED_MARK = new RegExp(`(?!${NASAL_MARK}+$|(?<=${ONE})${SHORT_RISING}+$)(?<=[${DIGITS}])[${MARKS}]+`);
const MARK = new RegExp(`[${MARKS}]`, 'g');

export const invalidDigitMark: StructuralRule = {
  id: 'invalid-digit-mark',
  severity: 'warning',
  description:
    'The only marks of a number are those of an ordinal, on its last digit: the nasal mark, or the short rising mark on a 1.',
  example: { wrong: '\u07C4\u07F2\u07C2', right: '\u07C4\u07C2\u07F2' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    Array.from(text.matchAll(NUMBER)).flatMap(({ 0: number, index }) => {
      const misplaced = MISPLACED_MARK.exec(number);
      if (!misplaced) return [];
      const span = { start: index, end: index + number.length };
      const digits = number.replace(MARK, '');
      const names = {
        word: wordShownAt(text, index),
        mark: describeCharacter(Array.from(misplaced[0]).find((mark) => mark !== NASAL_MARK) ?? NASAL_MARK),
      };
      const message =
        misplaced.index + misplaced[0].length < number.length
          ? t('“{word}” has the {mark} before its last digit, where no mark belongs.', names)
          : t('“{word}” has the {mark} on a digit that it does not make an ordinal.', names);
      const ordinal = digits + (digits === ONE ? SHORT_RISING : NASAL_MARK);
      return hit(text, span, message, [replace(span, ordinal), replace(span, digits)]);
    }),
};
