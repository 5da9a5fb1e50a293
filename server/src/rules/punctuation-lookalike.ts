import { t } from '@vscode/l10n';
import { LETTERS, MARKS } from '../script/inventory.ts';
import { codePointOf, describeCharacter } from '../script/names.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const COMMAS = ['\u07F8', '\u060C'];
const MEANT: Readonly<Record<string, readonly string[]>> = {
  ',': COMMAS,
  '\uFF0C': COMMAS,
  ';': ['\u061B'],
  '?': ['\u061F'],
  '!': ['\u07F9'],
};
const LOOKALIKE = new RegExp(
  `[${Object.keys(MEANT).join('')}](?<=[${LETTERS}][${MARKS}]{0,4}([ \u00A0\u202F]?).)`,
  'g',
);

export const punctuationLookalike: StructuralRule = {
  id: 'punctuation-lookalike',
  severity: 'info',
  description:
    "A left-to-right comma, semicolon, question mark or exclamation mark follows an N'Ko word. N'Ko text has signs of its own for these.",
  example: { wrong: '\u07D5\u07CA, \u07D5\u07CA', right: '\u07D5\u07CA\u07F8 \u07D5\u07CA' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    Array.from(text.matchAll(LOOKALIKE), ({ 0: sign, 1: space, index }) => {
      const span = { start: index, end: index + 1 };
      const meant = MEANT[sign]!;
      const message = t("“{word}” is followed by “{sign}” ({codePoint}) where N'Ko writes the {meant}.", {
        word: wordShownAt(text, index - space!.length),
        sign,
        codePoint: codePointOf(sign),
        meant: describeCharacter(meant[0]!),
      });
      return hit(
        text,
        span,
        message,
        meant.map((nkoSign) => replace(span, nkoSign)),
      );
    }),
};
