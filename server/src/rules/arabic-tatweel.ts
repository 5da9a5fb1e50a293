import { t } from '@vscode/l10n';
import { LAJANYALAN } from '../script/inventory.ts';
import { describeCharacter } from '../script/names.ts';
import { hit, replace, type StructuralRule } from './structural-rule.ts';
import { wordShownAt } from './surroundings.ts';

const TATWEELS = /\u0640+/g;

export const arabicTatweel: StructuralRule = {
  id: 'arabic-tatweel',
  severity: 'warning',
  description:
    "The Arabic tatweel stands away from any Arabic text. N'Ko has its own sign for stretching and dashes, the lajanyalan.",
  example: { wrong: '\u07D3\u0640\u07CA', right: '\u07D3\u07FA\u07CA' },
  hasSafeFix: true,
  needsFinishedWord: false,
  find: (text) =>
    Array.from(text.matchAll(TATWEELS)).flatMap(({ 0: run, index }) => {
      const span = { start: index, end: index + run.length };
      if (hasArabic(text.charAt(span.start - 1) + text.charAt(span.end))) return [];
      const message = t("“{word}” has the Arabic tatweel (U+0640) where N'Ko writes the {sign}.", {
        word: wordShownAt(text, index),
        sign: describeCharacter(LAJANYALAN),
      });
      return hit(text, span, message, [replace(span, LAJANYALAN.repeat(run.length))]);
    }),
};

function hasArabic(text: string): boolean {
  return /(?=\p{Script_Extensions=Arabic})[\p{L}\p{M}]/u.test(text);
}
