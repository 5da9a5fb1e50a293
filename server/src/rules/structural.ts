import { shift } from '../script/span.ts';
import { containsNko } from '../script/words.ts';
import { apostropheLookalike } from './apostrophe-lookalike.ts';
import { arabicTatweel } from './arabic-tatweel.ts';
import { consonantCluster } from './consonant-cluster.ts';
import { duplicateMark } from './duplicate-mark.ts';
import { finalToneInsideWord } from './final-tone-inside-word.ts';
import { foreignCombiningMark } from './foreign-combining-mark.ts';
import { invalidDigitMark } from './invalid-digit-mark.ts';
import { invisibleCharacter } from './invisible-character.ts';
import { markOrder } from './mark-order.ts';
import { misplacedApostrophe } from './misplaced-apostrophe.ts';
import { misplacedDagbasinna } from './misplaced-dagbasinna.ts';
import { misplacedNasalMark } from './misplaced-nasal-mark.ts';
import { mixedScriptWord } from './mixed-script-word.ts';
import { multipleToneMarks } from './multiple-tone-marks.ts';
import { isOrdinary } from './ordinary-spelling.ts';
import { orphanMark } from './orphan-mark.ts';
import { punctuationLookalike } from './punctuation-lookalike.ts';
import type { Finding } from './rule.ts';
import type { StructuralRule } from './structural-rule.ts';
import { toneOnConsonant } from './tone-on-consonant.ts';
import { unassignedCodePoint } from './unassigned-code-point.ts';
import { uncontractedGbarali } from './uncontracted-gbarali.ts';
import { unknownForeignLetter } from './unknown-foreign-letter.ts';

export const STRUCTURAL_RULES: readonly StructuralRule[] = [
  duplicateMark,
  multipleToneMarks,
  toneOnConsonant,
  misplacedNasalMark,
  orphanMark,
  foreignCombiningMark,
  mixedScriptWord,
  unassignedCodePoint,
  finalToneInsideWord,
  misplacedApostrophe,
  apostropheLookalike,
  invalidDigitMark,
  unknownForeignLetter,
  invisibleCharacter,
  arabicTatweel,
  misplacedDagbasinna,
  consonantCluster,
  punctuationLookalike,
  uncontractedGbarali,
  markOrder,
];

/** What the enabled rules find in each text, in order of position. Lines without N'Ko are not looked at. */
export function findStructural(texts: readonly string[], enabled: ReadonlySet<string>): (readonly Finding[])[] {
  const rules = STRUCTURAL_RULES.filter((rule) => enabled.has(rule.id));
  // A rule is off by default because it faults ordinary spelling.
  const needsEveryLine = rules.some(({ severity }) => severity === 'off');
  const lines = linesWhere(texts, (line) => (needsEveryLine || !isOrdinary(line)) && containsNko(line));
  if (lines.length === 0) return texts.map(() => []);

  // Each rule scans all the lines as one string: a call for each rule and line would cost more than the scan.
  const joined = lines.map((line) => line.text).join('\n');
  const findings = rules
    .flatMap((rule) => rule.find(joined).map((hit) => ({ ...hit, rule: rule.id })))
    .sort((a, b) => a.start - b.start);

  const findingsByText = texts.map((): Finding[] => []);
  let lineIndex = 0;
  let lineStart = 0;
  for (const finding of findings) {
    while (finding.start > lineStart + lines[lineIndex]!.text.length) lineStart += lines[lineIndex++]!.text.length + 1;
    const { textIndex, offset } = lines[lineIndex]!;
    findingsByText[textIndex]!.push(shift(finding, offset - lineStart));
  }
  return findingsByText;
}

interface Line {
  readonly text: string;
  readonly textIndex: number;
  readonly offset: number;
}

function linesWhere(texts: readonly string[], isWanted: (line: string) => boolean): Line[] {
  const lines: Line[] = [];
  texts.forEach((whole, textIndex) => {
    let offset = 0;
    for (const text of whole.includes('\n') || whole.includes('\r') ? whole.split(/[\r\n]/) : [whole]) {
      if (isWanted(text)) lines.push({ text, textIndex, offset });
      offset += text.length + 1;
    }
  });
  return lines;
}
