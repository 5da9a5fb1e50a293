import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, symlinkSync, watch } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { CLI, nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const NOBODY = 65534;
const TEXT = `${SENTENCES.join('\n')}\n`;

test('a closed pipe ends the output quietly, and the status still tells of errors', async () => {
  const child = spawn(process.execPath, [CLI, 'check', '-']);
  child.stdout.destroy();
  child.stdin.end(`${TEXT} ${BAD}`);
  const stderr = Buffer.concat(await child.stderr.toArray()).toString();
  expect(stderr).toMatch(/Checked 1 file: 1 error/);
  expect(child.exitCode ?? (await once(child, 'exit'))[0]).toBe(1);
});

test('thousands of stacked marks are reported as such, and are stripped', () => {
  const input = `ߓߊ${'\u07EB\u07EC\u07F2'.repeat(5000)}`;
  expect(nko(['check', '--format', 'json', '-'], { input }).json[0]).toMatchObject({ severity: 'error', column: 2 });
  expect(nko(['strip', '-'], { input }).stdout).toBe(stripTones(input));
});

test('a word of 100,000 letters is left as it is', () => {
  const input = 'ߓߊߟߌ'.repeat(25_000);
  expect(nko(['restore', '--respell', '-'], { input })).toMatchObject({ status: 0, stdout: input });
});

test.each(['check', 'restore', 'resolve', 'align'])(
  '%s gives JSON for an empty file beside a missing one',
  (command) => {
    const { root: cwd } = folderWith({ 'empty.txt': '' });
    const { status, json, stderr } = nko([command, '--format', 'json', 'missing.txt', 'empty.txt'], { cwd });
    expect([status, json]).toEqual([2, []]);
    expect(stderr).toContain('missing.txt: no such file');
  },
);

test('a worker that dies costs one file, which is named and left whole', () => {
  const bare = stripTones(TEXT);
  const folder = folderWith({
    'a.txt': bare,
    'b.txt': bare,
    // Threads inherit a preloaded module. The first of them to finish a task ends on the spot.
    'die-once.cjs': `const { writeFileSync } = require('node:fs');
      if (!require('node:worker_threads').isMainThread) {
        const { postMessage } = MessagePort.prototype;
        MessagePort.prototype.postMessage = function (message, ...rest) {
          if (message?.taskId === undefined) return postMessage.call(this, message, ...rest);
          try {
            writeFileSync('died', '', { flag: 'wx' });
          } catch {
            return postMessage.call(this, message, ...rest);
          }
          process.exit(1);
        };
      }`,
  });
  const args = ['--require', './die-once.cjs', CLI, 'restore', '--write', 'a.txt', 'b.txt'];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder.root, encoding: 'utf8' });
  const lost = ['a.txt', 'b.txt'].filter((name) => folder.text(name) === bare);
  expect([status, lost.length]).toEqual([2, 1]);
  expect(stderr).toMatch(new RegExp(`^nko: A worker thread stopped.*\\nnko: could not finish ${lost[0]}\\.`));
});

test.skipIf(process.platform === 'win32')(
  'a signal while the network runs ends the command in good order',
  async () => {
    const lines = Array.from({ length: 20_000 }, (_, number) => `${String(number)} ${stripTones(TEXT)}`);
    const folder = folderWith({ 'a.txt': lines.join('') });
    const child = spawn(process.execPath, [CLI, 'restore', '--format', 'json', 'a.txt'], { cwd: folder.root });
    child.stdout.on('data', (data) => data.includes('restored') && child.kill('SIGTERM'));
    expect(await once(child, 'exit')).toEqual([143, null]);
  },
);

test.skipIf(process.platform === 'win32')('a loop of links is named, and the other files are read', () => {
  const folder = folderWith({ 'a.txt': TEXT });
  symlinkSync('loop.txt', folder.path('loop.txt'));
  const { status, stderr } = nko(['check', '--quick', 'loop.txt', '.'], { cwd: folder.root });
  expect(status).toBe(2);
  expect(stderr).toMatch(/loop\.txt: too many symbolic links[^]*Checked 1 file/);
});

describe.skipIf(process.platform === 'win32')('the file stays whole', () => {
  test('when the disk fills up', () => {
    const folder = folderWith({ 'a.txt': TEXT.repeat(100) });
    // A limit on file size fails a write halfway, as a full disk does.
    const limited = ['-c', 'trap "" XFSZ; ulimit -f 4; exec "$@"', 'sh', process.execPath, CLI];
    const { status, stderr } = spawnSync('sh', [...limited, 'strip', '--write', 'a.txt'], { cwd: folder.root });
    expect([status, folder.text('a.txt'), folder.list()]).toEqual([2, TEXT.repeat(100), ['a.txt']]);
    expect(stderr.toString()).toContain('a.txt: file too large');
  });

  test.each(['SIGKILL', 'SIGTERM'] as const)('on %s during a write', async (signal) => {
    const text = `${TEXT}${'x'.repeat(9999)}\n`.repeat(2000);
    const folder = folderWith({ 'a.txt': text });
    const child = spawn(process.execPath, [CLI, 'strip', '--write', 'a.txt'], { cwd: folder.root });
    const watcher = watch(folder.root, () => child.kill(signal));
    await once(child, 'exit');
    watcher.close();
    expect([text, stripTones(text)].includes(folder.text('a.txt'))).toBe(true);
    expect(folder.list().filter((name) => signal === 'SIGTERM' || !name.startsWith('.'))).toEqual(['a.txt']);
  });
});

test.skipIf(process.platform === 'win32')(
  'closed files and folders are named, and nothing in them changes',
  ({ skip }) => {
    const review = '{"format": "nko-review", "version": 1, "segments": []}';
    const bare = stripTones(TEXT);
    const folder = folderWith({
      'closed/a.txt': bare,
      'secret.txt': bare,
      'b.txt': bare,
      'b.txt.nko-review.json': review,
    });
    const modes = {
      '.': 0o777,
      closed: 0o555,
      'closed/a.txt': 0o666,
      'secret.txt': 0,
      'b.txt': 0o666,
      'b.txt.nko-review.json': 0o444,
    };
    for (const [name, mode] of Object.entries(modes)) chmodSync(folder.path(name), mode);
    // Nothing is closed to root, and another user may be unable to reach the checkout.
    const user = process.getuid!() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
    const run = (...args: string[]) =>
      spawnSync(process.execPath, [CLI, ...args], { cwd: folder.root, encoding: 'utf8', ...user });
    if (run('--version').status !== 0) skip();

    const { status, stderr } = run('restore', '--prior', 'none', '--write', '.');
    chmodSync(folder.path('closed'), 0o755);
    expect(status).toBe(2);
    expect(stderr).toContain('secret.txt: permission denied');
    expect(stderr).toContain(`a.txt: ${folder.path('closed')}: permission denied`);
    expect(stderr).toContain('b.txt.nko-review.json: read-only');
    expect(['closed/a.txt', 'b.txt', 'b.txt.nko-review.json'].map(folder.text)).toEqual([bare, bare, review]);
  },
);
