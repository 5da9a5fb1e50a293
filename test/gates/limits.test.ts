// The limits that docs/command.md and docs/formats.md state, tried under a cap on memory and time.
import { truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD, GOOD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const MB = 2 ** 20;
const TEXT = `${SENTENCES.join('\n')}\n`;

/** A run that passes either cap is killed, and has no status. */
function capped(heapMegabytes: number, folder, ...args: string[]) {
  const env = { ...process.env, NODE_OPTIONS: `--max-old-space-size=${heapMegabytes}` };
  return nko(args, { cwd: folder.root, env, timeout: 60_000 });
}

const filling = (text: string, megabytes: number) => text.repeat(Math.ceil((megabytes * MB) / Buffer.byteLength(text)));

test('a manifest past the limit of whole files is fixed in less memory than its size', () => {
  const rows = filling(`${JSON.stringify({ text: SENTENCES[0], notes: 'x'.repeat(2000) })}\n`, 140);
  const folder = folderWith({ 'a.jsonl': `${rows}{"text": "${BAD}"}\n` });
  expect(capped(100, folder, 'check', '--quick', '--fix', 'a.jsonl').status).toBe(0);
  expect(folder.text('a.jsonl') === `${rows}{"text": "${GOOD}"}\n`).toBe(true);
});

test('a line of 5 MB is stripped and checked', () => {
  const line = filling(TEXT.replaceAll('\n', ' '), 5);
  const folder = folderWith({ 'a.txt': line });
  expect(capped(400, folder, 'strip', 'a.txt').stdout === stripTones(line)).toBe(true);
  expect(capped(400, folder, 'check', '--quick', 'a.txt').status).toBe(0);
});

test.each([
  ['a.txt', () => 'x'.repeat(129 * MB), /one line or row is longer than the limit of 128 MB/],
  ['a.srt', () => filling(`${'x'.repeat(99)}\n`, 129), /larger than the limit of 128 MB/],
  ['a.json', () => '['.repeat(5 * MB), /nested more than 100 deep/],
  ['a.md', () => '>'.repeat(5 * MB), /nested more than 100 deep/],
  ['a.md', () => filling(`*${GOOD} `, 5), /more than 10000 signs of markup/],
])('%s past a limit is refused, and the next file is still done', (name, content, cause) => {
  const folder = folderWith({ [name]: content(), 'z.txt': TEXT });
  const { status, stderr } = capped(400, folder, 'strip', '--write', name, 'z.txt');
  expect([status, stderr, folder.text('z.txt')]).toEqual([2, expect.stringMatching(cause), stripTones(TEXT)]);
});

test.each(['.nko.json', 'a.txt.nko-review.json'])('%s past its limit is refused unread', (name) => {
  const folder = folderWith({ 'a.txt': TEXT, [name]: '' });
  truncateSync(folder.path(name), 257 * MB);
  const { status, stderr } = capped(100, folder, 'check', '--quick', 'a.txt');
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${name}: larger than the limit of 256 MB`)]);
});
