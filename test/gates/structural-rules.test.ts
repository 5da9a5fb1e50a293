import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findStructural, STRUCTURAL_RULES } from '../../server/src/rules/structural.ts';

const ALL = new Set(STRUCTURAL_RULES.map((rule) => rule.id));

const findingsIn = (file: string) =>
  findStructural(readFileSync(`../shared/data/text/${file}`, 'utf8').split('\n'), ALL).flat();

/** Hits on copy-edited NLLB-Seed and on its first draft. A rule that is not listed has none. */
const COUNTS = {
  'duplicate-mark': [11, 85],
  'multiple-tone-marks': [6, 33],
  'tone-on-consonant': [7, 14],
  'misplaced-nasal-mark': [2, 23],
  'orphan-mark': [2, 7],
  'foreign-combining-mark': [0, 2],
  'mixed-script-word': [0, 1],
  'final-tone-inside-word': [3, 99],
  'misplaced-apostrophe': [2, 28],
  'unknown-foreign-letter': [0, 1],
  'invisible-character': [1, 1],
  'arabic-tatweel': [1, 1],
  // The orthography notes count 16 in the draft. One dagbasinna there is in its place but bears a tone, which we
  // report once, as `tone-on-consonant`.
  'misplaced-dagbasinna': [12, 15],
  'consonant-cluster': [17, 60],
  // The notes count 201 and 382. Twelve of our 13 more in Seed have a foreign consonant, which writers do contract.
  'uncontracted-gbarali': [214, 398],
};

test('each rule fires as often as an independent count says', () => {
  const texts = [findingsIn('train/nllb_seed.txt'), findingsIn('nllb_seed.draft.txt')];
  for (const id of ALL) {
    const counts = texts.map((findings) => findings.filter((finding) => finding.rule === id).length);
    expect(counts, id).toEqual(COUNTS[id] ?? [0, 0]);
  }
});
