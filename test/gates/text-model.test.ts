// The figures of models/text/README.md, from the built command and a scorer that shares no code with it.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { BUILTIN_FOLDER } from '../../server/src/prior/builtin.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { toRecogniserSpelling } from '../../server/src/script/recogniser-spelling.ts';
import { applyEdits } from '../../server/src/script/span.ts';
import { canonical, splitWords } from '../../server/src/script/words.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';

const data = (path) => resolve('../shared/data', path);
const read = (path) => readFileSync(path, 'utf8');
const [FLORES, DRAFT] = [data('text/flores-dev.txt'), data('text/flores-dev.draft.txt')];

/** Scores some output against reference files, and prints the figures. */
function score(measure, references, output) {
  const args = ['../shared/tools/score.py', measure, ...references, folderWith({ output }).path('output')];
  const figures = JSON.parse(execFileSync('python3', args).toString());
  console.info(figures);
  return figures;
}

const restore = (text, ...flags) => nko(['restore', ...flags, '-'], { input: stripTones(text) }).stdout;

test('restores copy-edited text', () => {
  expect(score('tones', [FLORES], restore(read(FLORES))).tder).toBeLessThanOrEqual(5.5);
});

test('calls three fifths of it stable, and is right about that', () => {
  const { stableShare, stableWordError } = score('gate', [FLORES], restore(read(FLORES), '--format', 'json'));
  expect(stableShare).toBeGreaterThanOrEqual(60);
  expect(stableWordError).toBeLessThanOrEqual(1);
});

test('flags the slips that editors corrected', () => {
  const { recall, precision } = score('slips', [DRAFT, FLORES], nko(['check', '--format', 'json', DRAFT]).stdout);
  expect(recall).toBeGreaterThanOrEqual(45);
  expect(precision).toBeGreaterThanOrEqual(50);
});

test('seldom warns about copy-edited text', () => {
  const problems = nko(['check', '--format', 'json', FLORES]).json;
  const warnings = problems.filter(({ rule, severity }) => rule === 'unlikely-tone' && severity === 'warning');
  const perThousandWords = (1000 * warnings.length) / splitWords(read(FLORES)).length;
  console.info({ perThousandWords });
  expect(perThousandWords).toBeLessThanOrEqual(15);
});

test("restores and respells a recogniser's spelling nearly as well as the standard one", () => {
  const gold = read(FLORES);
  const words = splitWords(gold);
  const heard = applyEdits(
    gold,
    words.map((word) => ({ ...word, text: toRecogniserSpelling(word.text) })),
  );
  const wordError = (text) =>
    (100 * splitWords(text).filter((word, at) => canonical(word.text) !== canonical(words[at].text)).length) /
    words.length;
  const figures = {
    standard: wordError(restore(gold)),
    standardRespelled: wordError(restore(gold, '--respell')),
    heardRespelled: wordError(restore(heard, '--respell')),
  };
  console.info(figures);
  expect(figures.heardRespelled).toBeLessThanOrEqual(figures.standard + 2);
});

test.each([
  ['nafadji_sory_conde_parallel_004.txt', 8.3],
  ['djibrila_diane_parallel_003.txt', 17.8],
])('restores %s, which training left out, and does better after learning from it', (file, most) => {
  const path = data(`text/train/${file}`);
  expect(score('tones', [path], restore(read(path))).tder).toBeLessThanOrEqual(most);
  const report = nko(['learn', path, '--out', folderWith().path('prior.json')]).stdout;
  console.info(report);
  const [before, after] = [...report.matchAll(/([\d.]+)% +[\d.]+%/g)].map((match) => Number(match[1]));
  expect(after).toBeLessThan(0.75 * before);
});

test("a standalone prior from one Mboshi speaker's sentences tones another's, and knows when it is sure", () => {
  const sentencesOf = (speaker) =>
    read(data(`speech/mboshi/${speaker}.jsonl`))
      .trim()
      .split('\n')
      .map((row) => JSON.parse(row).text);
  const tested = new Set(sentencesOf('kouarata'));
  const gold = [...tested].join('\n');
  const folder = folderWith({
    gold,
    'taught.txt': sentencesOf('abiayi')
      .filter((text) => !tested.has(text))
      .join('\n'),
  });
  nko(['learn', '--standalone', folder.path('taught.txt'), '--out', folder.path('prior.json')]);
  const restored = (...flags) => restore(gold, '--prior', folder.path('prior.json'), ...flags);
  expect(score('register', [folder.path('gold')], restored()).registerError).toBeLessThanOrEqual(14);
  expect(score('gate', [folder.path('gold')], restored('--format', 'json')).stableWordError).toBeLessThanOrEqual(1.5);
});

test('the model and its lexicon are small enough to ship', () => {
  const files = readdirSync(BUILTIN_FOLDER, { recursive: true });
  const bytes = files.reduce((sum, file) => sum + statSync(`${BUILTIN_FOLDER}/${file}`).size, 0);
  expect(bytes).toBeLessThanOrEqual(20e6);
});
