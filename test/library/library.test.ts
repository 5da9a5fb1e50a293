import { check, restore, strip } from 'nko-tone';
import { expect, test } from 'vitest';
import { nko } from '../support/cli.ts';
import { BAD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const TEXT = `\uFEFF${SENTENCES.join('\n')} ${BAD}`;

test('check gives what the command prints', async () => {
  const problems = await check(TEXT);
  expect(problems).toContainEqual(expect.objectContaining({ rule: 'duplicate-mark' }));
  expect(problems).toEqual(nko(['check', '--format', 'json', '-'], { input: TEXT }).json);
});

test('strip and restore give what the command prints', async () => {
  const bare = await strip(TEXT);
  expect(bare).toBe(nko(['strip', '-'], { input: TEXT }).stdout);
  expect((await restore(bare)).text).toBe(nko(['restore', '-'], { input: bare }).stdout);
});

test('a malformed transcript is refused with its name and line', async () => {
  await expect(restore('{"text":\n', { path: 'a.json' })).rejects.toThrow(/^a\.json:\d/);
});
