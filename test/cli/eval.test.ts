import { expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { SENTENCES } from '../support/sentences.ts';

const evalIn = (folder, ...args: string[]) => nko(['eval', ...args], { cwd: folder.root });

test('a prediction is scored against its reference, whatever their formats', () => {
  const folder = folderWith({ 'gold.txt': 'ߞߊ߬ ߞߊ߬\r\n\r\n', 'guess.jsonl': '{"text": "ߞߊ߰ ߞߊ"}\n' });
  const figures = evalIn(folder, '--format', 'json', 'gold.txt', 'guess.jsonl').json;
  expect(figures).toMatchObject({ units: 2, tder: 50, markError: 100, wordError: 100, tonedCer: 28.57 });
  expect(evalIn(folder, 'gold.txt', 'guess.jsonl').stdout).toMatch(/^low +0 +1 +0 +0 +1 +0$/m);
});

test('our own prediction scores the same as the report of restore, and untoned text is no reference', () => {
  const gold = SENTENCES.join('\n');
  const folder = folderWith({ 'gold.txt': gold, 'mixed.txt': `${gold}\n${stripTones(SENTENCES[1])}` });
  folder.write('words.json', nko(['restore', '--format', 'json', '-'], { input: stripTones(gold) }).stdout);
  const ours = evalIn(folder, '--format', 'json', 'mixed.txt');
  const { calibration, ...figures } = evalIn(folder, '--format', 'json', 'gold.txt', 'words.json').json;
  expect(ours.json).toMatchObject({ ...figures, calibration: { states: calibration.states } });
  expect(ours.stderr).toContain('Left out 1 segment');
});

test('a reference that the settings ignore scores as any other', () => {
  const folder = folderWith({ 'gold.txt': SENTENCES.join('\n') });
  const { stdout } = evalIn(folder, 'gold.txt');
  folder.write('.nko.json', '{"ignore": ["gold.txt"]}');
  expect(evalIn(folder, 'gold.txt').stdout).toBe(stdout);
});

test.each([
  ['guess.txt', 'ߞߊ\nߞߊ', 'has 2 lines or segments'],
  ['guess.json', '[{"line": 1, "text": "ߓߊ", "restored": "ߓߊ", "probability": 1, "state": "stable"}]', 'is not there'],
])('%s of another text is refused', (name, text, cause) => {
  const folder = folderWith({ 'gold.txt': 'ߞߊ߬', [name]: text });
  expect(evalIn(folder, 'gold.txt', name)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
});
