import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { SENTENCES } from '../support/sentences.ts';

const TONED = `${SENTENCES.join('\r\n')}\r\n`;
const BARE = stripTones(TONED);

const pendingIn = (cwd: string, path: string) =>
  nko(['check', '--quick', '--format', 'json', path], { cwd }).json.filter(({ rule }) => rule === 'unreviewed-tone');

test('strip and restore print the file and write nothing', () => {
  const folder = folderWith({ 'a.txt': BARE });
  const { stdout, stderr, status } = nko(['restore', 'a.txt'], { cwd: folder.root });
  expect([status, folder.list(), folder.text('a.txt')]).toEqual([0, ['a.txt'], BARE]);
  expect(stdout).toContain('ߟߎ߬ ߦߋ߫');
  expect(stderr).toMatch(/Restored \d+ words: \d+ stable, \d+ boundary, \d+ uncertain, \d+ novelty\.$/m);
  expect(nko(['strip', '-'], { input: stdout }).stdout).toBe(BARE);
});

test('--write records the doubts beside the file, and strip --write clears them', () => {
  const { root: cwd, list, text } = folderWith({ 'a.txt': BARE });
  const { json: words } = nko(['restore', '--write', '--format', 'json', 'a.txt'], { cwd });
  expect(words[1]).toMatchObject({ file: 'a.txt', line: 1, column: 3, endColumn: 6, text: 'ߓߘߊ', restored: 'ߓߘߊ߫' });
  expect(Object.keys(words[1].trajectory)).toHaveLength(7);
  expect(JSON.parse(text('a.txt.nko-review.json')).version).toBe(1);
  const doubtful = words.filter(({ state }) => state !== 'stable').map(({ restored }) => restored);
  expect(pendingIn(cwd, '.').map((problem) => problem.text)).toEqual(doubtful);

  nko(['strip', '--write', '.'], { cwd });
  expect([list(), text('a.txt')]).toEqual([['a.txt'], BARE]);
});

test('--out leaves the source alone, and the doubts go with the copy', () => {
  const { root: cwd, list, text } = folderWith({ 'a.txt': BARE });
  nko(['restore', '--out', 'b.txt', 'a.txt'], { cwd });
  nko(['restore', '--out', 'c.txt', 'b.txt'], { cwd });
  expect(list()).toEqual(['a.txt', 'b.txt', 'b.txt.nko-review.json', 'c.txt', 'c.txt.nko-review.json']);
  expect([text('a.txt'), text('c.txt.nko-review.json')]).toEqual([BARE, text('b.txt.nko-review.json')]);
});

test('a broken review file is named, and nothing is written over it or the transcript', () => {
  const { root: cwd, text } = folderWith({ 'a.txt': BARE, 'a.txt.nko-review.json': '<<<<<<< HEAD' });
  const { status, stderr } = nko(['restore', '--write', 'a.txt'], { cwd });
  expect([status, text('a.txt'), text('a.txt.nko-review.json')]).toEqual([2, BARE, '<<<<<<< HEAD']);
  expect(stderr).toContain('a.txt.nko-review.json: not valid JSON');
});

test('a review file of version 1 opens whole', () => {
  const words = [
    { index: 0, spelling: 'ߞߊ߬', status: 'pending', state: 'uncertain', probability: 0.5 },
    { index: 1, spelling: 'ߓߊ߫', status: 'confirmed' },
    { index: 2, spelling: 'ߟߊ', status: 'bare' },
  ];
  const segments = [{ line: 1, tier: '', letters: 'ߞߊ ߓߊ ߟߊ', occurrence: 0, follows: 0, precedes: 0, words }];
  const { root: cwd } = folderWith({
    'a.txt': 'ߞߊ߬ ߓߊ߫ ߟߊ',
    'a.txt.nko-review.json': JSON.stringify({ format: 'nko-review', version: 1, segments }),
  });
  expect(nko(['check', '--format', 'json', 'a.txt'], { cwd }).json).toMatchObject([
    { rule: 'unreviewed-tone', text: 'ߞߊ߬' },
    { rule: 'untoned-text', text: 'ߟߊ' },
  ]);
});

test('a row keeps its pending words while it is broken', () => {
  const rows = (lines: string[]) => lines.map((text) => `{"text": "${text}"}\n`).join('');
  const bare = SENTENCES.map(stripTones);
  const folder = folderWith({ 'a.jsonl': rows(bare) });
  const pending = () => pendingIn(folder.root, 'a.jsonl').length;
  nko(['restore', '--write', folder.path('a.jsonl')]);
  const [restored, before] = [folder.text('a.jsonl'), pending()];
  expect(before).toBeGreaterThan(0);

  writeFileSync(folder.path('a.jsonl'), restored.replaceAll('}', '') + rows([`${bare[0].split(' ')[0]} `.repeat(30)]));
  nko(['restore', '--write', folder.path('a.jsonl')]);
  writeFileSync(folder.path('a.jsonl'), restored);
  expect(pending()).toBe(before);
});

test('many files are printed in their order, whichever is done first', () => {
  const texts = [200, 1, 50, 2, 1, 3, 1].map((lines, at) => `${at} ${stripTones(SENTENCES[1])}\n`.repeat(lines));
  const { root: cwd } = folderWith(Object.fromEntries(texts.map((text, at) => [`${at}.txt`, text])));
  expect(stripTones(nko(['restore', '.'], { cwd }).stdout)).toBe(texts.join(''));
});
