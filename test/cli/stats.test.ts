import { expect, test } from 'vitest';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { BAD } from '../support/nko.ts';
import { SENTENCES } from '../support/sentences.ts';

const stats = (format: string) => nko(['stats', '--format', format, '-'], { input: 'ߓߊ߯ߙߊ ߛߊ߲߭ ߞߊ߬\n' });

test('the distribution comes as JSON, a table or a chart', () => {
  expect(stats('json').json).toMatchObject({
    syllables: 4,
    marks: { none: 1, 'U+07EF': 1, 'U+07EB': 0 },
    kinds: { register: 2, contour: 1, unmarked: 1 },
    toneDensity: 25,
  });
  expect(stats('table').stdout).toMatch(/^register +2 +50.00%$/m);
  expect(stats('svg').stdout).toMatch(/^<svg[^]*>50.0%<[^]*<\/svg>\n$/);
});

test("text without N'Ko is an error", () => {
  expect(nko(['stats', '-'], { input: 'abc' })).toMatchObject({ status: 2, stdout: '' });
});

const QUIET = { '.nko.json': '{"rules": {"unlikely-tone": "off"}}' };

test('each set keeps its rows byte for byte, under the header', () => {
  const header = '\uFEFFpath;sentence;note\r\n';
  const rows = {
    ready: `a.mp3;${SENTENCES[0]};"two\nlines"\r\n`,
    untoned: `b.mp3;${stripTones(SENTENCES[3])};\n`,
    broken: `c.mp3; ${BAD} ;\r\n`,
    empty: 'd.mp3;;',
  };
  const folder = folderWith({ ...QUIET, 'a.csv': header + Object.values(rows).join('') });
  const run = () => nko(['stats', '--format', 'json', '--partition', '--out', 'sets', 'a.csv'], { cwd: folder.root });
  expect(run().json.partition).toEqual({ 'train-ready': 1, review: 1, excluded: 1 });
  expect(folder.text('sets/a.train-ready.csv')).toBe(header + rows.ready);
  expect(folder.text('sets/a.review.csv')).toBe(header + rows.untoned);
  expect(folder.text('sets/a.excluded.csv')).toBe(header + rows.broken + rows.empty);
  expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining('already exists') });
});

test('a guess at an unseen word is excluded, and is still pending in its set', () => {
  const folder = folderWith({ ...QUIET, 'a.txt': `${SENTENCES[0]}\nߊ ߞߊ ߖ߭ߎߔߊߞߌߙߌ ߡߌ߲ ߛߏ ߞߣߐ\n` });
  const run = (...args: string[]) => nko(args, { cwd: folder.root });
  run('restore', '--write', 'a.txt');
  run('stats', '--out', '.', 'a.txt');
  const pendingIn = (file: string) =>
    run('check', '--quick', '--format', 'json', file).json.flatMap(({ rule, text }) =>
      rule === 'unreviewed-tone' ? text : [],
    );
  expect(pendingIn('a.excluded.txt')).toEqual(pendingIn('a.txt'));
  expect(folder.list().filter((name) => name.endsWith('.nko-review.json'))).toHaveLength(2);
  expect(folder.text('a.train-ready.txt')).toBe(`${SENTENCES[0]}\n`);
});

test('a format without rows is counted, but not written out', () => {
  const folder = folderWith({ ...QUIET, 'a.srt': `1\n00:00:01,000 --> 00:00:02,000\n${BAD}\n` });
  const run = (...args: string[]) =>
    nko(['stats', '--format', 'json', '--prior', 'none', ...args, 'a.srt'], { cwd: folder.root });
  expect(run('--partition').json.partition.excluded).toBe(1);
  expect(run('--out', '.')).toMatchObject({ status: 2, stderr: expect.stringContaining('has no rows') });
  expect(folder.list()).toEqual(['.nko.json', 'a.srt']);
});
