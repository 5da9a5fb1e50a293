import { spawnSync } from 'node:child_process';
import { chmodSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { CLI, nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const TONED = `${SENTENCES[1]}\n`;
const BARE = stripTones(TONED);
const RESTORE = ['restore', '--prior', 'none'];

const hasPending = (cwd: string, path: string) =>
  nko(['check', '--quick', '--', path], { cwd }).stdout.includes('unreviewed-tone');

test("a name may start with a dash, hold spaces and N'Ko, and be as long as the disk allows", () => {
  const name = `-a ${'ߒߞߏ'.repeat(41)}.txt`;
  const { root: cwd } = folderWith({ [name]: BARE });
  expect(nko([...RESTORE, '--write', '--', name], { cwd }).status).toBe(0);
  expect(hasPending(cwd, name)).toBe(true);
});

describe('--out', () => {
  const words = [{ index: 0, spelling: GOOD, status: 'confirmed' }];
  const segments = [{ line: 1, tier: '', letters: stripTones(GOOD), occurrence: 0, follows: 0, precedes: 0, words }];
  const reviewed = {
    'b.txt': GOOD,
    'b.txt.nko-review.json': JSON.stringify({ format: 'nko-review', version: 1, segments }),
  };

  test.each([
    ['another transcript', 'b.txt', { 'b.txt': GOOD }],
    ["a person's tones on the same letters", 'b.txt', { 'b.txt': TONED }],
    ['a recording', 'a.wav', { 'a.wav': 'RIFF\0\0\0\0WAVE' }],
    ['a prior', 'p.json', { 'p.json': '{"format": "nko-prior"}' }],
    ['settings', '.nko.json', { '.nko.json': '{}' }],
    ["a person's review", 'b.txt', reviewed],
  ])('does not replace %s', (_, out, files) => {
    const { root: cwd, text } = folderWith({ 'a.txt': TONED, ...files });
    const { status, stderr } = nko(['strip', 'a.txt', '--out', out], { cwd });
    expect([status, text(out)]).toEqual([2, files[out]]);
    expect(stderr).toContain(`${out}: `);
  });

  test('replaces the input itself, and any text with --force', () => {
    const { root: cwd, text } = folderWith({ ...reviewed, 'c.txt': TONED });
    expect(nko([...RESTORE, 'b.txt', '--out', 'b.txt'], { cwd }).status).toBe(0);
    nko([...RESTORE, 'b.txt', '--out', 'c.txt', '--force'], { cwd });
    expect(text('c.txt')).toBe(GOOD);
  });

  test('replaces an earlier result from the same input, however that has changed, until a person edits it', () => {
    const { root: cwd, text, write } = folderWith({ 'a.txt': GOOD, 'other.txt': GOOD });
    const strip = (input: string) => nko(['strip', input, '--out', 'b.txt'], { cwd });
    strip('a.txt');
    write('a.txt', TONED);
    expect([strip('a.txt').status, strip('other.txt').status, text('b.txt')]).toEqual([0, 2, BARE]);
    write('b.txt', `${BARE}${GOOD}`);
    expect(strip('a.txt').stderr).toContain('b.txt: has been changed');
  });

  test('replaces guesses that were made elsewhere, unless a person has corrected one', () => {
    const { root: cwd, text, write } = folderWith({ 'a.txt': BARE, 'b.txt': BARE, 'c.txt': BARE });
    nko([...RESTORE, '--write', 'b.txt', 'c.txt'], { cwd });
    write('c.txt', text('c.txt').replace('ߊ', 'ߊ\u07EE'));
    const statuses = ['b.txt', 'c.txt'].map((out) => nko(['restore', 'a.txt', '--out', out], { cwd }).status);
    expect(statuses).toEqual([0, 2]);
  });
});

test('--fix on standard input prints the text, and the status tells of the errors that remain', () => {
  const fix = (input: string, ...flags: string[]) => nko(['check', '--quick', '--fix', ...flags, '-'], { input });
  expect(fix(BAD)).toMatchObject({ status: 0, stdout: GOOD });
  expect(fix(`${BAD} \u07EB`)).toMatchObject({ status: 1, stdout: `${GOOD} \u07EB` });
  expect(fix(BAD, '--format', 'json')).toMatchObject({ status: 2, stdout: '' });
});

test('--recording does not take a folder of transcripts', () => {
  const { root: cwd } = folderWith({ 'a.txt': BARE });
  expect(nko(['resolve', '--recording', 'a.wav', '.'], { cwd }).stderr).toContain('takes one transcript');
});

describe.skipIf(process.platform === 'win32')('on POSIX', () => {
  const shell = (cwd: string, script: string) =>
    spawnSync('sh', ['-c', script, 'sh', process.execPath, CLI], { cwd, encoding: 'utf8' });

  test('guesses written through a link are pending in the file behind it', () => {
    const { root: cwd, path } = folderWith({ 'corpus/a.txt': BARE });
    symlinkSync('corpus/a.txt', path('link.txt'));
    nko([...RESTORE, '--write', 'link.txt'], { cwd });
    expect([hasPending(cwd, 'corpus/a.txt'), hasPending(cwd, 'link.txt')]).toEqual([true, true]);
  });

  test('the copy and the review of a private transcript are private', () => {
    const { root: cwd, path, list } = folderWith({ 'a.txt': BARE });
    chmodSync(path('a.txt'), 0o600);
    nko([...RESTORE, 'a.txt', '--out', 'b.txt'], { cwd });
    nko([...RESTORE, 'a.txt', '--write'], { cwd });
    expect(list().map((name) => statSync(path(name)).mode & 0o777)).toEqual([0o600, 0o600, 0o600, 0o600]);
  });

  test('--out /dev/stdout adds to a file that the shell appends to', () => {
    const { root: cwd, text } = folderWith({ 'a.txt': TONED, 'all.txt': 'earlier\n' });
    shell(cwd, '"$@" strip a.txt --out /dev/stdout >> all.txt');
    expect(text('all.txt')).toBe(`earlier\n${BARE}`);
  });

  test('a named pipe is not replaced', () => {
    const { root: cwd, path } = folderWith({ 'a.txt': TONED });
    expect(shell(cwd, 'mkfifo pipe; "$@" strip a.txt --out pipe').stderr).toContain('pipe: not a regular file');
    expect(statSync(path('pipe')).isFIFO()).toBe(true);
  });

  test('--fix reads a pipe once', () => {
    const { root: cwd } = folderWith({ 'a.txt': `${GOOD} \u07EB` });
    const { status, stdout } = shell(cwd, 'cat a.txt | "$@" check --quick --fix /dev/stdin');
    expect([status, stdout]).toEqual([1, `${GOOD} \u07EB`]);
  });
});

test('a patch marks where a name with a space ends', () => {
  const { root: cwd } = folderWith({ 'a b.txt': TONED });
  expect(nko(['strip', '--diff', 'a b.txt'], { cwd }).stdout).toMatch(/^--- a b\.txt\t\n\+\+\+ a b\.txt\t\n/);
});
