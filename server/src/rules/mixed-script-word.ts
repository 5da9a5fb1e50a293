import { t } from '@vscode/l10n';
import { CONSONANTS, JOINERS, LETTERS, MARKS, TONE_BEARERS } from '../script/inventory.ts';
import { lettersToNko } from '../script/latin-letters.ts';
import { codePointOf } from '../script/names.ts';
import type { Word } from '../script/words.ts';
import { FOREIGN_MARKS } from './clusters.ts';
import { hit, replace, type Fix, type StructuralRule } from './structural-rule.ts';
import { around, wordShownAt, wordsWith } from './surroundings.ts';

// Tatweel and the modifier apostrophes are letters to Unicode, but have rules of their own.
const OTHER_LETTER = '[^\\P{L}\u07C0-\u07FF\u0640\u02BB\u02BC]';
const OTHER_LETTERS = new RegExp(`(?:${OTHER_LETTER}[${FOREIGN_MARKS}]*)+`, 'gu');
const NKO_LETTER = new RegExp(`[${TONE_BEARERS}${CONSONANTS}]`);
const WORD = around(`[\\p{L}\\p{M}${JOINERS}]`, 100);

// Testing each character for \p{L} is slow, so the clue only rules out N'Ko and the commonest non-letters.
const MAYBE_LETTER = '[^\\0-@\u00A0«»\u060C\u061B\u061F\u07C0-\u07FF]';
const CLUE = new RegExp(`${MAYBE_LETTER}(?:(?=[${LETTERS}${MARKS}])|(?<=[${LETTERS}${MARKS}].))`, 'g');

export const mixedScriptWord: StructuralRule = {
  id: 'mixed-script-word',
  severity: 'error',
  description:
    "One word holds letters of N'Ko and of another script, as when a converter passes a letter through or a space is missing.",
  example: { wrong: '\u07D3a\u07DF\u07CF', right: '\u07D3\u07CA\u07DF\u07CF' },
  hasSafeFix: false,
  needsFinishedWord: false,
  find: (text) =>
    wordsWith(CLUE, text, WORD).flatMap((word) => {
      const runs = Array.from(word.text.matchAll(OTHER_LETTERS), ({ 0: letters, index }) => ({
        start: word.start + index,
        end: word.start + index + letters.length,
        text: letters,
      }));
      if (!runs[0] || !NKO_LETTER.test(word.text)) return [];
      const [letter] = runs[0].text;
      const message = t("“{word}” mixes N'Ko with “{letter}” ({codePoint}), a letter of another script.", {
        word: wordShownAt(text, runs[0].start),
        letter: letter!,
        codePoint: codePointOf(letter!),
      });
      return hit(text, word, message, fixesFor(word, runs));
    }),
};

function fixesFor(word: Word, runs: readonly Word[]): Fix[] {
  const spaced = runs.map((run) =>
    replace(run, (run.start > word.start ? ' ' : '') + run.text + (run.end < word.end ? ' ' : '')),
  );
  const conversion = runs.map((run) => replace(run, lettersToNko(run.text) ?? ''));
  const converted = conversion.every((edit) => edit.text) ? [conversion] : [];
  // A letter or two is a slip of the keyboard; more is a word of its own.
  return runs.every((run) => run.text.length <= 2)
    ? [...converted, runs.map((run) => replace(run, '')), spaced]
    : [spaced, ...converted];
}
