import { expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { SENTENCES } from '../support/sentences.ts';

const NAME = 'ߖߎ߰ߓߊ߬ߕߌ߫';
const LINES = SENTENCES.flatMap((first) => SENTENCES.map((second) => `${first} ${NAME} ߞߊ߲߫ ߞߏ߫ ${second}`));

test('learns from toned lines, reports the gain, and gives a prior that restore can use', () => {
  const { root: cwd } = folderWith({ 'a.txt': [...LINES, stripTones(LINES[0])].join('\n') });
  const run = nko(['learn', 'a.txt', '--out', 'ours.json'], { cwd });
  const [before, after] = [...run.stdout.matchAll(/([\d.]+)% +[\d.]+%/g)].map((match) => Number(match[1]));
  expect(after).toBeLessThan(before);
  expect(run.stderr).toContain('Skipped 1 untoned segment and 0 pending words.');
  expect(nko(['restore', '--prior', 'ours.json', '-'], { cwd, input: stripTones(LINES[1]) }).stdout).toContain(NAME);
});

test('writes nothing when there is nothing toned', () => {
  const folder = folderWith({ 'a.txt': LINES.map(stripTones).join('\n') });
  const run = nko(['learn', '--standalone', 'a.txt', '--out', 'ours.json'], { cwd: folder.root });
  expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining('no toned words') });
  expect(folder.list()).toEqual(['a.txt']);
});

test('replaces an earlier prior, and never any other file', () => {
  const folder = folderWith({ 'a.txt': LINES[0], 'ours.json': '{"format": "nko-prior"' });
  const learnInto = (out) => nko(['learn', '--standalone', 'a.txt', '--out', out], { cwd: folder.root });
  expect(learnInto('ours.json')).toMatchObject({ status: 0, stdout: expect.stringContaining('too little text') });
  expect(learnInto('a.txt')).toMatchObject({ status: 2, stderr: expect.stringContaining('is not a prior') });
  expect(learnInto('absent/ours.json').stderr).toContain('there is no folder');
  expect(learnInto('-').status).toBe(2);
  expect(folder.text('a.txt')).toBe(LINES[0]);
});
