import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findStructural, STRUCTURAL_RULES } from '../../server/src/rules/structural.ts';
import { applyEdits } from '../../server/src/script/span.ts';
import { jumbledText, jumbledWord, parseWithWasm } from '../support/grammar.ts';
import { BAD, GOOD, hex } from '../support/nko.ts';

const idsWhere = (keep) => new Set(STRUCTURAL_RULES.filter(keep).map((rule) => rule.id));
const ALL = idsWhere(() => true);
const DEFAULT = idsWhere((rule) => rule.severity !== 'off');
const SAFE = idsWhere((rule) => rule.hasSafeFix);

const find = (text: string, enabled = DEFAULT) => findStructural([text], enabled)[0];
const mended = (text, finding) =>
  finding.suggestions.map((suggestion) => applyEdits(text, [{ ...finding, text: suggestion }]));

/** Code points in hexadecimal, with two digits for those of the N'Ko block and `_` for a space. */
const nko = (points: string) => hex(points.replace(/\b\w\w\b/g, '07$&').replaceAll('_', '0020'));

test('there are twenty rules', () => {
  expect(ALL.size).toBe(20);
});

describe.each(STRUCTURAL_RULES)('$id', ({ id, example }) => {
  test('alone flags its wrong example, and nothing flags the right one', () => {
    expect(find(example.wrong, ALL).map((finding) => finding.rule)).toEqual([id]);
    expect(find(example.right, ALL)).toEqual([]);
  });
});

test.each([
  // The rule, the text, and the text after each of the first suggestions.
  ['duplicate-mark', 'D5 D0 EE EE', ['D5 D0 EE']],
  ['duplicate-mark', 'D5 D0 F2 EC F2', ['D5 D0 F2 EC']],
  ['duplicate-mark', 'DC ED ED CA', ['DC ED CA']],
  ['duplicate-mark', 'C2 F2 F2', ['C2 F2']],
  ['multiple-tone-marks', 'DE CA EB F2 EC', ['DE CA F2 EC', 'DE CA EB F2']],
  ['multiple-tone-marks', 'CA EC EB DF CB', ['CA EC DF CB', 'CA EB DF CB']],
  ['multiple-tone-marks', 'D2 EB EC', ['D2 EC', 'D2 EB']],
  ['tone-on-consonant', 'DE EC CA', ['DE CA EC', 'DE CA']],
  ['tone-on-consonant', 'DE F2 EC CA', ['DE CA F2 EC', 'DE CA']],
  ['tone-on-consonant', 'DE EC CA EC', ['DE CA EC']],
  ['tone-on-consonant', 'DC ED EC CA', ['DC ED CA EC', 'DC ED CA']],
  ['tone-on-consonant', 'D6 EB CA', ['D6 CA EB', 'D6 CA', 'D6 ED CA']],
  ['tone-on-consonant', 'DF EC', ['DF CA EC', 'DF CB EC']],
  ['tone-on-consonant', 'DE F5 EC CA', ['DE F5 CA EC', 'DE F5 CA']],
  ['tone-on-consonant', 'D3 CA FA EC', ['D3 CA EC FA', 'D3 CA FA']],
  ['misplaced-nasal-mark', 'DE CB DF F2 CB EB', ['DE CB DF CB F2 EB', 'DE CB F2 DF CB EB', 'DE CB DF CB EB']],
  ['misplaced-nasal-mark', 'D2 EC F2', ['D2 EC']],
  ['misplaced-nasal-mark', 'DC ED F2 CA', ['DC ED CA F2']],
  ['orphan-mark', 'DB CA _ EC', ['DB CA EC', 'DB CA _']],
  ['orphan-mark', 'DB CA _ EC DF CA', ['DB CA EC _ DF CA', 'DB CA _ DF CA']],
  ['orphan-mark', 'DB CA 002E EC', ['DB CA EC 002E']],
  ['orphan-mark', 'DB CA EB _ EC', ['DB CA EB _']],
  ['orphan-mark', 'DB CA 000A EC', ['DB CA 000A']],
  ['orphan-mark', 'EB EB DF CA', ['DF CA']],
  ['orphan-mark', '0061 EC', ['0061']],
  ['foreign-combining-mark', 'DB CA 0303', ['DB CA EC', 'DB CA F2', 'DB CA']],
  ['foreign-combining-mark', 'DB CA 0301', ['DB CA EB']],
  ['foreign-combining-mark', 'DB CA 0301 DF CA', ['DB CA DF CA']],
  ['foreign-combining-mark', 'DB CA EC 0323', ['DB CA F2 EC']],
  ['foreign-combining-mark', 'DB CA 064E', ['DB CA']],
  ['mixed-script-word', 'DB 064A CA', ['DB CA', 'DB _ 064A _ CA']],
  ['mixed-script-word', '0056 CC', ['DD ED CC', 'CC', '0056 _ CC']],
  ['mixed-script-word', 'DF CA EB 0061 0062 0061', ['DF CA EB _ 0061 0062 0061', 'DF CA EB CA D3 CA']],
  ['mixed-script-word', '1E900 CA', ['CA', '1E900 _ CA']],
  ['mixed-script-word', 'CA 1E900', ['CA', 'CA _ 1E900']],
  ['unassigned-code-point', 'CA FB CF', ['CA FA CF', 'CA 002D CF']],
  ['unassigned-code-point', 'CA FC', ['CA']],
  ['final-tone-inside-word', 'DE CA EB E1 CA', ['DE CA E1 CA', 'DE CA EB _ E1 CA', 'DE CA EF E1 CA']],
  ['final-tone-inside-word', 'DE CA F1 F2 E1 CA', ['DE CA F2 F0 E1 CA']],
  ['misplaced-apostrophe', 'DE F5 _ CA EC', ['DE F5 CA EC', 'DE _ CA EC']],
  ['misplaced-apostrophe', 'DE CA F4', ['DE CA']],
  ['misplaced-apostrophe', 'F4 CA', ['CA']],
  ['apostrophe-lookalike', 'DE 0027 CA EC', ['DE F4 CA EC', 'DE F5 CA EC']],
  ['apostrophe-lookalike', 'DE 02BB CA EC', ['DE F5 CA EC', 'DE F4 CA EC']],
  ['apostrophe-lookalike', 'DC ED 2019 CA', ['DC ED F4 CA']],
  ['invalid-digit-mark', 'C4 F2 C2', ['C4 C2 F2', 'C4 C2']],
  ['invalid-digit-mark', 'C2 ED', ['C2 F2', 'C2']],
  ['invalid-digit-mark', 'C1 EB', ['C1 ED', 'C1']],
  ['invalid-digit-mark', 'C2 F2 EC', ['C2 F2']],
  ['unknown-foreign-letter', 'D3 F3 CA', []],
  ['invisible-character', 'D3 CA EC 200F 00AD DF CF', ['D3 CA EC DF CF']],
  ['invisible-character', '200F 202E _ CA', ['200F _ CA']],
  ['arabic-tatweel', 'CA _ 0640 0640 _ CF', ['CA _ FA FA _ CF']],
  ['misplaced-dagbasinna', 'D3 CA D9 D1', ['D3 CA D9']],
  ['misplaced-dagbasinna', 'D3 D1 CA', ['D3 CA']],
  ['consonant-cluster', 'DB D5 D9 CA', ['DB D1 D5 D9 CA', 'DB D1 D5 D1 D9 CA', 'DB D5 D1 D9 CA', 'DB CA D5 D9 CA']],
  ['punctuation-lookalike', 'D5 CA 002C _ D5 CA', ['D5 CA F8 _ D5 CA', 'D5 CA 060C _ D5 CA']],
  ['punctuation-lookalike', 'D5 CA EB _ 003F', ['D5 CA EB _ 061F']],
  ['uncontracted-gbarali', 'DB CA EC D3 CA EC', ['DB D3 CA EC']],
  ['mark-order', 'CE F3 EC F2', ['CE F2 F3 EC']],
])('%s mends %s', (rule, points, expected) => {
  const text = nko(points);
  const findings = find(text, new Set([...DEFAULT, rule]));
  expect(findings.map((finding) => finding.rule)).toEqual([rule]);
  expect(mended(text, findings[0]).slice(0, expected.length || undefined)).toEqual(expected.map(nko));
});

test.each([
  ['the tone before the nasal mark', 'DB CA EC F2'],
  ['either comma, with or without a space', 'D5 CA 060C _ D5 CA _ F8 _ D5 CA'],
  ['an apostrophe before a vowel or a consonant', 'DE F5 CA EC _ D3 F4 DB CB EB _ DC ED F4 CA'],
  ['ordinals', 'C1 ED _ C4 C2 F2 _ C1 C1 ED _ C1 C1 F2'],
  ['a unit before a comma', 'C7 _ DE FD F8'],
  ['short words and numbers', 'CA _ CF EC _ C1 C0'],
  ['foreign letters', 'DE EB CA _ DB F3 CE F3 EC _ D8 CA DD ED CC D8'],
  ['a true cluster', 'DB ED D1 D9 CA _ D3 D1 DC ED CA'],
  ['joiners and stretching', 'D3 200D CA FA DF 200C CF EB FA'],
  ['direction marks between words', '200F CA 200E _ 2067 CF 2069'],
  ['words in other scripts', 'CA _ 0061 0301 002C _ 0628 0640 0628 _ CF 002D 0061 _ 0028 CA 0029'],
  ['quotation marks', '0027 D3 CA 0027 _ 2018 D3 CA 2019'],
  ['a comma in a number', 'C1 002C C0'],
  ["lines without N'Ko", 'CA 000A 0640 _ 202E 000D CA'],
])('nothing is wrong with %s', (_, points) => {
  expect(find(nko(points))).toEqual([]);
});

test('a finding has its range in stored order, and names the word and the mark', () => {
  expect(find(nko('0061 _ 0028 D5 CA EC EC 0029 _ 0062'))).toMatchObject([
    {
      start: 4,
      end: 7,
      message: `“${nko('D5 CA EC EC')}” has the short low tone mark (U+07EC) more than once on one letter.`,
    },
  ]);
});

test('each text gets its own findings, in order', () => {
  const findings = findStructural(['', `a\r\n😀 ${BAD}, ${BAD}`, GOOD, '\u07EC'], DEFAULT);
  expect(findings.map((found) => found.map(({ rule, start }) => `${rule} ${start}`))).toEqual([
    [],
    ['duplicate-mark 7', 'punctuation-lookalike 10', 'duplicate-mark 13'],
    [],
    ['orphan-mark 0'],
  ]);
});

test('only the rules that cannot change meaning have a safe fix', () => {
  expect([...SAFE]).toEqual(['duplicate-mark', 'arabic-tatweel', 'mark-order']);
});

test('texts do not affect one another, and findings stay within a line', () => {
  fc.assert(
    fc.property(fc.array(jumbledText, { maxLength: 4 }), (texts) => {
      const together = findStructural(texts, ALL);
      expect(together).toEqual(texts.map((text) => find(text, ALL)));
      texts.forEach((text, index) => {
        for (const { start, end } of together[index]) expect(text.slice(start, end)).toMatch(/^[^\n]+$/);
      });
    }),
  );
});

test('safe fixes converge', () => {
  fc.assert(
    fc.property(jumbledText, (text) => {
      const allowed = 2 * text.length;
      let steps = 0;
      for (let [next] = find(text, SAFE); next && steps <= allowed; [next] = find(text, SAFE), steps++) {
        [text] = mended(text, next);
      }
      expect(find(text, SAFE)).toEqual([]);
    }),
  );
});

test('whatever the grammar calls out of place, a rule reports', () => {
  const faults = ['stray_marks', 'stray_apostrophe', 'stray_dagbasinna', 'consonant_cluster'];
  fc.assert(
    fc.property(jumbledWord, (word) => {
      const findings = find(word);
      for (const { startIndex, endIndex } of parseWithWasm(word).descendantsOfType(faults)) {
        expect(findings.some(({ start, end }) => start < endIndex && startIndex < end)).toBe(true);
      }
    }),
    { numRuns: 500 },
  );
});

test('a stack of a hundred thousand marks draws one finding from each rule that it breaks', () => {
  const findings = find(`${GOOD}${'\u07EC\u07F2'.repeat(50_000)}`, ALL);
  expect(findings.map((finding) => finding.rule)).toEqual(['duplicate-mark', 'multiple-tone-marks', 'mark-order']);
  expect(findings[0].message.length).toBeLessThan(200);
});
