import { statSync } from 'node:fs';
import { applyPatch } from 'diff';
import { expect, test } from 'vitest';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD, GOOD } from '../support/nko.ts';

const QUICK = ['check', '--quick'];

test('JSON gives positions from 1, in UTF-16 units, across any line ends', () => {
  const { status, json } = nko([...QUICK, '--format', 'json', '-'], { input: `\uFEFFa\r\nb\nc\r😀😀 ${BAD}` });
  expect(status).toBe(1);
  expect(json).toEqual([
    {
      file: '-',
      line: 4,
      column: 7,
      endLine: 4,
      endColumn: 10,
      rule: 'duplicate-mark',
      severity: 'error',
      message: expect.stringContaining('U+07EB'),
      text: BAD.slice(1),
      suggestions: [GOOD.slice(1)],
    },
  ]);
});

test('pretty output has a Latin reading, and no control character of the text', () => {
  const { stdout } = nko([...QUICK, '-'], { input: `${BAD} ߓ\u202Eߊ߫` });
  expect(stdout).toMatch(/^-:1:2: error \[duplicate-mark\].*\n {4}fix: .*á/);
  expect(stdout).not.toContain('\u202E');
});

test('the exit status follows --fail-on', () => {
  const statusOf = (input: string, ...flags: string[]) => nko([...QUICK, ...flags, '-'], { input }).status;
  expect([statusOf('ߓߊ'), statusOf('ߓߊ', '--fail-on', 'warning'), statusOf(BAD, '--fail-on', 'never')]).toEqual([
    0, 1, 0,
  ]);
});

test('a file that cannot be read is named and left alone, and the others are done', () => {
  const latin1 = Buffer.concat([Buffer.from(BAD), Buffer.of(0xe9)]);
  const folder = folderWith({ 'a.txt': latin1, 'b.txt': BAD });
  const { status, stderr } = nko([...QUICK, '--fix', '.', 'missing.txt'], { cwd: folder.root });
  expect(status).toBe(2);
  expect(stderr).toMatch(/missing.txt: no such file[^]*a.txt: not valid UTF-8/);
  expect([folder.bytes('a.txt'), folder.text('b.txt')]).toEqual([latin1, GOOD]);
});

test('--fix keeps encoding, byte order mark and line ends, and does not write a clean file', () => {
  const little = (text: string) => Buffer.from(`\uFEFF${text}\r\n\rx`, 'utf16le');
  const files = (word: string) => ({
    'be.txt': little(word).swap16(),
    'bom.txt': Buffer.from(`\uFEFF\uFEFF ${word}\r`),
    'clean.txt': Buffer.from(GOOD),
    'le.txt': little(word),
  });
  const folder = folderWith(files(BAD));
  const { ino } = statSync(folder.path('clean.txt'));
  expect(nko([...QUICK, '--fix', '.'], { cwd: folder.root }).status).toBe(0);
  expect(Object.fromEntries(folder.list().map((name) => [name, folder.bytes(name)]))).toEqual(files(GOOD));
  expect(statSync(folder.path('clean.txt')).ino).toBe(ino);
});

test('--diff prints a patch that makes the fix, and writes nothing', () => {
  const text = (word: string) => `${word}\na\nb\nc\nd\n${word}\n${word}`;
  const folder = folderWith({ 'a.txt': text(BAD) });
  const { stdout } = nko([...QUICK, '--fix', '--diff', 'a.txt'], { cwd: folder.root });
  expect([applyPatch(text(BAD), stdout), folder.text('a.txt')]).toEqual([text(GOOD), text(BAD)]);
});

test('a file read in pieces is fixed whole, and its lines are counted through', () => {
  const text = (word: string) => `${`${'x'.repeat(999)}\r\n`.repeat(6000)}${word} \u07EC`;
  const folder = folderWith({ 'a.txt': text(BAD) });
  const { json } = nko([...QUICK, '--fix', '--format', 'json', 'a.txt'], { cwd: folder.root });
  expect(json).toMatchObject([{ line: 6001, rule: 'orphan-mark' }]);
  expect(folder.text('a.txt') === text(GOOD)).toBe(true);
});

test.each([
  ['an empty folder', [...QUICK, '.']],
  ['an unknown flag', ['check', '--nope', '-']],
  ['an unknown command', ['nope']],
  ['a missing prior', ['check', '--prior', 'nope.json', '-']],
])('%s ends with status 2 and a plain message', (_, args) => {
  const { status, stderr } = nko(args, { cwd: folderWith().root, input: GOOD });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^(nko|error): (?!unexpected)/);
});

test('a misspelt tier is no clean result, but one file may lack a tier that others have', () => {
  const { root: cwd } = folderWith({ 'a.tsv': `id\ttext\n1\t${GOOD}\n`, 'b.tsv': `id\tother\n1\t${BAD}\n` });
  const misspelt = nko([...QUICK, '--tier', 'txet', '.'], { cwd });
  expect(misspelt).toMatchObject({ status: 2, stderr: expect.stringMatching(/a\.tsv: .* named txet/) });
  expect(nko([...QUICK, '--tier', 'text', '.'], { cwd }).status).toBe(0);
});

test('many files are reported in order, with a broken one in its turn', () => {
  const names = Array.from({ length: 12 }, (_, index) => `${10 + index}.txt`);
  const folder = folderWith({ ...Object.fromEntries(names.map((name) => [name, BAD])), '15.txt': Buffer.of(0xe9) });
  const { json, status, stderr } = nko(['check', '--format', 'json', '.'], { cwd: folder.root });
  expect(json.map(({ file }) => file)).toEqual(names.filter((name) => name !== '15.txt'));
  expect([status, stderr]).toEqual([2, expect.stringContaining('15.txt: not valid UTF-8')]);
});
