import { t } from '@vscode/l10n';
import { CONSONANTS, HIGH_APOSTROPHE, LOW_APOSTROPHE, MARKS, TONE_BEARERS } from '../script/inventory.ts';
import { codePointOf, describeCharacter } from '../script/names.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const LOW_LOOKALIKES = '\u02BB\u2018`';
const OTHER_LOOKALIKES = "\u02BC\u2019'\u00B4";
const LOOKALIKE = new RegExp(
  `[${LOW_LOOKALIKES}${OTHER_LOOKALIKES}](?<=[${CONSONANTS}][${MARKS}]{0,2}.)(?=[${TONE_BEARERS}${CONSONANTS}])`,
  'g',
);

export const apostropheLookalike: StructuralRule = {
  id: 'apostrophe-lookalike',
  severity: 'warning',
  description:
    "A Latin apostrophe or quotation mark stands for an elided vowel. N'Ko has two apostrophes of its own, which give that vowel's tone.",
  example: { wrong: "\u07DE'\u07CA\u07EC", right: '\u07DE\u07F5\u07CA\u07EC' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    Array.from(text.matchAll(LOOKALIKE), ({ 0: sign, index }) => {
      const span = { start: index, end: index + 1 };
      const message = t("“{word}” has {codePoint} where N'Ko writes the {high} or the {low}.", {
        word: wordShownAt(text, index),
        codePoint: codePointOf(sign),
        high: describeCharacter(HIGH_APOSTROPHE),
        low: describeCharacter(LOW_APOSTROPHE),
      });
      // Word processors curl either way, so the shape only sets the order.
      const meant = LOW_LOOKALIKES.includes(sign)
        ? [LOW_APOSTROPHE, HIGH_APOSTROPHE]
        : [HIGH_APOSTROPHE, LOW_APOSTROPHE];
      return hit(
        text,
        span,
        message,
        meant.map((apostrophe) => replace(span, apostrophe)),
      );
    }),
};
