import { expect, test } from 'vitest';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

test('only the transcript column of a table is converted, and its guesses are pending', () => {
  const folder = folderWith({ 'a.csv': 'file_name,sentence,french\r\nsan.wav,"sàn, zupakiri",son ami\r\n' });
  expect(nko(['transliterate', '--to', 'nko', '--write', 'a.csv'], { cwd: folder.root }).status).toBe(0);
  expect(folder.text('a.csv')).toMatch(/^file_name,sentence,french\r\nsan.wav,"ߛߊ߲߬߸ [\u07CA-\u07F3]+",son ami\r\n$/);
  const problems = nko(['check', '--quick', '--format', 'json', 'a.csv'], { cwd: folder.root }).json;
  expect(problems.filter(({ rule }) => rule === 'unreviewed-tone')).toHaveLength(1);
});

test('a cue keeps its times and markup', () => {
  const cue = (text: string) => `WEBVTT\n\n00:01.000 --> 00:02.000\n<v Awa>${text}</v>\n`;
  expect(nko(['transliterate', '--to', 'latin', '-'], { input: cue('ߛߊ߲߬ ߁') }).stdout).toBe(cue('sàn 1'));
});

test('a file with no customary column says how to name one', () => {
  const folder = folderWith({ 'a.jsonl': '{"bam": "sàn"}\n' });
  expect(nko(['transliterate', '--to', 'nko', 'a.jsonl'], { cwd: folder.root }).stderr).toContain('--tier');
});

test("converting Latin settles nothing in the N'Ko beside it", () => {
  const { root: cwd, write, text } = folderWith({ 'a.tsv': 'text\tnko\nx\tߊ ߞߊ ߖߌ\n' });
  const found = () => nko(['check', '--quick', '--format', 'json', 'a.tsv'], { cwd }).json.map(({ rule }) => rule);
  nko(['restore', '--write', '--prior', 'none', 'a.tsv'], { cwd });
  write('a.tsv', text('a.tsv').replace('\nx', '\nߊ ߞߊ ߖߌ ߡߌ߲ ߛߏ ߞߣߐ sàn'));
  nko(['transliterate', '--to', 'nko', '--every-line', '--write', 'a.tsv'], { cwd });
  expect(text('a.tsv')).toContain('ߛߊ߲߬');
  expect(found().filter((rule) => rule === 'unreviewed-tone').length).toBeGreaterThanOrEqual(3);
  expect(found()).toContain('untoned-text');
});
