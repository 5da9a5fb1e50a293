import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { watch } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { CLI, nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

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
