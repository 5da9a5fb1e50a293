// `nko eval` against the independent scorer, which needs Python, and transliteration measured with it.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { withoutAccents } from '../../server/src/script/latin.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const TEXT = resolve('../shared/data/text');
const GOLD = `${TEXT}/flores-dev.txt`;

const scorer = (...args: string[]) => execFileSync('python3', ['../shared/tools/score.py', ...args]).toString();
const scored = (...args: string[]) => JSON.parse(scorer(...args));
const evaluated = (...args: string[]) => nko(['eval', '--format', 'json', ...args]).json;

test('the error rates and the gate figures are those of score.py', () => {
  const folder = folderWith({ 'bare.txt': scorer('strip', GOLD) });
  const [bare, restored, report] = ['bare.txt', 'restored.txt', 'words.json'].map(folder.path);
  folder.write('words.json', nko(['restore', '--format', 'json', '--out', restored, bare]).stdout);
  // Changed letters count too.
  folder.write('misspelled.txt', folder.text('restored.txt').replaceAll('ߓ', 'ߔ'));

  for (const prediction of [bare, restored, folder.path('misspelled.txt')]) {
    const expected = { ...scored('tones', GOLD, prediction), ...scored('register', GOLD, prediction) };
    expect(evaluated(GOLD, prediction)).toMatchObject(expected);
  }
  const { stableShare, stableWordError } = scored('gate', GOLD, report);
  for (const figures of [evaluated(GOLD, report), evaluated(GOLD)]) {
    expect(figures).toMatchObject(scored('tones', GOLD, restored));
    expect(figures.calibration.states[0]).toMatchObject({ unitShare: stableShare, wordError: stableWordError });
  }
});

// The paper does not say where it cuts syllables, so two readings of it differ a little.
test('the baselines are within a point of an independent run on the same training text', () => {
  const { mean } = evaluated(GOLD, GOLD, '--train', `${TEXT}/train`).baselines;
  for (const [model, tder] of Object.entries({ majority: 61.4, unigram: 40.5, bigram: 42.1 })) {
    expect(Math.abs(mean[model] - tder), model).toBeLessThan(1);
  }
});

test('text comes back from its Latin reading, with accents and without', () => {
  const latin = nko(['transliterate', '--to', 'latin', '-'], { input: readFileSync(GOLD) }).stdout;
  const wordErrorFrom = (input: string) => {
    const folder = folderWith({ 'back.txt': nko(['transliterate', '--to', 'nko', '-'], { input }).stdout });
    const { wordError } = evaluated(GOLD, folder.path('back.txt'));
    console.info({ wordError });
    return wordError;
  };
  expect(wordErrorFrom(latin)).toBeLessThan(1.5);
  expect(wordErrorFrom(withoutAccents(latin).replace(/[‘’]/g, "'"))).toBeLessThan(11.5);
});
