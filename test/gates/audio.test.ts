// The shipped models learned from both Mboshi speakers, so the Mboshi figures here only guard the pipeline against
// regressions. models/acoustic/README.md has the figures for a speaker that was left out.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { readAudio } from '../../server/src/acoustic/audio/read.ts';
import { concatenate } from '../../server/src/acoustic/audio/samples.ts';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { stripTones, tonesOf } from '../../server/src/script/marking.ts';
import { scoreTones } from '../../server/src/script/scoring.ts';
import { registerOf } from '../../server/src/script/tones.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { noise, scratchFile } from '../support/sound.ts';

const SPEECH = resolve('../shared/data/speech');

const parseRows = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const rowsOf = (folder, name) =>
  parseRows(readFileSync(resolve(SPEECH, folder, name), 'utf8')).map((row) => ({
    ...row,
    audio_filepath: resolve(SPEECH, folder, row.audio_filepath),
  }));
const manifestOf = (rows) => rows.map((row) => JSON.stringify(row)).join('\n');
const tested = rowsOf('mboshi', 'kouarata.jsonl').filter((_, index) => index % 6 === 0);

function toneRows(command, rows, prior) {
  const folder = folderWith({ 'a.jsonl': manifestOf(rows.map((row) => ({ ...row, text: stripTones(row.text) }))) });
  return parseRows(nko([command, folder.path('a.jsonl'), '--prior', prior]).stdout).map(({ text }) => text);
}
const errorOf = (texts, rows = tested) =>
  scoreTones(rows.map(({ text }, index) => ({ reference: text, predicted: texts[index] }))).registerError;

function priorFromOtherSentences() {
  const prior = scratchFile('prior.json', '');
  const heldOut = new Set(tested.map(({ text }) => stripTones(text)));
  const rows = rowsOf('mboshi', 'abiayi.jsonl').filter(({ text }) => !heldOut.has(stripTones(text)));
  expect(nko(['learn', scratchFile('a.jsonl', manifestOf(rows)), '--standalone', '--out', prior]).status).toBe(0);
  return prior;
}

it('tells high from low by sound alone', () => {
  expect(errorOf(toneRows('resolve', tested, 'none'))).toBeLessThanOrEqual(16);
});

it('beats the text with the right recordings, and does no harm with the wrong ones or with noise', () => {
  const prior = priorFromOtherSentences();
  const byText = errorOf(toneRows('restore', tested, prior));
  const heardFrom = (pathOf) =>
    errorOf(
      toneRows(
        'resolve',
        tested.map((row, at) => ({ ...row, duration: undefined, audio_filepath: pathOf(at) })),
        prior,
      ),
    );
  const hiss = scratchFile('noise.wav', encodeWav(noise(3)));
  expect(heardFrom((at) => tested[at].audio_filepath)).toBeLessThanOrEqual(Math.min(9, 0.7 * byText));
  expect(heardFrom((at) => tested.at(at - 100).audio_filepath)).toBeLessThanOrEqual(byText + 0.5);
  expect(heardFrom(() => hiss)).toBeLessThanOrEqual(byText + 0.5);
});

it('hears the first tone of Bambara words', () => {
  const words = rowsOf('bambara-words', 'words.jsonl');
  const right = toneRows('resolve', words, 'none').filter(
    (text, at) => registerOf(tonesOf(text)[0]) === words[at].first_tone,
  );
  expect(right.length / words.length).toBeGreaterThanOrEqual(0.7);
});

it('copes with five minutes of speech without times, and writes a TextGrid that Praat reads', async () => {
  const rows = tested.slice(0, 90);
  const clips = [];
  for (const row of rows) clips.push(await readAudio({ path: row.audio_filepath }));
  const folder = folderWith({
    'a.txt': rows.map(({ text }) => stripTones(text)).join('\n'),
    'a.wav': encodeWav(concatenate(clips)),
    'count.praat': 'Read from file: "a.TextGrid"\nn = Count intervals where: 2, "is not equal to", ""\nwriteInfo: n',
  });
  const run = (...args) => nko([...args, 'a.txt', '--prior', 'none'], { cwd: folder.root });
  expect(errorOf(run('resolve').stdout.split('\n'), rows)).toBeLessThanOrEqual(16);

  run('align', '--out-folder', '.');
  const vowels = Number(execFileSync('praat', ['--run', folder.path('count.praat')], { encoding: 'utf8' }));
  expect(vowels / rows.flatMap(({ text }) => tonesOf(text)).length).toBeGreaterThan(0.97);
});
