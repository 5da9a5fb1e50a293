import { describe, expect, it } from 'vitest';
import { encodeWav } from '../../server/src/acoustic/audio/wav.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { buzz } from '../support/sound.ts';
import { say, SENTENCE, toned } from '../support/speech.ts';

const { samples, vowelSeconds } = say(SENTENCE);
const WAV = encodeWav(samples);
const TONED = `${toned(SENTENCE)}\n`;
const BARE = stripTones(TONED);
const run = (folder, ...args) => nko([...args, '--prior', 'none'], { cwd: folder.root });

describe('resolve', () => {
  it('names a corrupt acoustic model, and lets the text decide', () => {
    const folder = folderWith({ 'a.txt': BARE, 'a.wav': WAV, 'models/aligner.onnx': 'cut short' });
    const { stdout, stderr, status } = run(folder, 'resolve', '--acoustic', 'models', 'a.txt');
    expect([status, stdout]).toEqual([0, run(folder, 'restore', 'a.txt').stdout]);
    expect(stderr).toMatch(/abstained on 4 words\. Cannot run the model .*aligner\.onnx/);
  });

  it('reads tones from the recording beside a transcript', () => {
    const { stdout, stderr, status } = run(folderWith({ 'a.txt': BARE, 'a.WAV': WAV }), 'resolve', 'a.txt');
    expect(stdout).toBe(TONED);
    expect(stderr).toContain('evidence for 4 words');
    expect(status).toBe(0);
  });

  it('says once that the recording is broken, and goes on with the text', () => {
    const folder = folderWith({ 'a.txt': BARE + BARE, 'b.wav': WAV.subarray(0, 20) });
    const { stdout, stderr, status } = run(folder, 'resolve', 'a.txt', '--recording', 'b.wav');
    expect(stripTones(stdout)).toBe(BARE + BARE);
    expect(stderr.match(/abstained on 8 words.*b\.wav.*damaged/g)).toHaveLength(1);
    expect(status).toBe(0);
  });
});

it('check --audio flags the marks that the recording contradicts', () => {
  const folder = folderWith({ 'a.txt': toned(SENTENCE.replace('tosO', 'tOso')), 'a.wav': WAV });
  expect(run(folder, 'check', '--audio', '--format', 'json', 'a.txt').json).toMatchObject([
    { rule: 'contradicted-tone', text: toned('tOso'), suggestions: expect.arrayContaining([toned('tosO')]) },
  ]);
});

describe('align', () => {
  it('gives each word its place in the file and the times of its vowels', () => {
    const words = run(folderWith({ 'a.txt': BARE, 'a.wav': WAV }), 'align', 'a.txt').json;
    expect(words[1]).toMatchObject({ file: 'a.txt', line: 1, column: 6, endColumn: 10, text: BARE.slice(5, 9) });
    const vowels = words.flatMap((word) => word.vowels);
    expect(vowels.map(({ start, end }, at) => Math.abs((start + end) / 2 - vowelSeconds[at]) < 0.065)).toEqual(
      vowelSeconds.map(() => true),
    );
  });

  it('writes a TextGrid that we can read back, and never over a file', () => {
    const folder = folderWith({ 'a.txt': TONED, 'a.wav': WAV });
    expect(run(folder, 'align', 'a.txt', '--out-folder', '.').status).toBe(0);
    const words = run(folder, 'align', 'a.TextGrid', '--tier', 'words').json;
    expect(words.map(({ text }) => text).join(' ')).toBe(TONED.trim());
    expect(run(folder, 'align', 'a.txt', '--out-folder', '.')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('already exists'),
    });
  });

  it('fails without a recording', () => {
    expect(run(folderWith({ 'a.txt': BARE }), 'align', 'a.txt')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('a.wav'),
    });
  });
});

it('pitch prints seconds and hertz', () => {
  const lines = nko(['pitch', '-'], { input: encodeWav(buzz(0.5, () => 200)) })
    .stdout.trim()
    .split('\n');
  expect(lines).toHaveLength(50);
  expect(lines[25]).toMatch(/^0\.25\t(199\.\d|200(\.\d)?)$/);
});
