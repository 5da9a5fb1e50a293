import fc from 'fast-check';
import { expect, test } from 'vitest';
import { UserError } from '../../server/src/runtime/errors.ts';
import { Workspace } from '../../server/src/service/workspace.ts';
import { parseSettings } from '../../server/src/settings/settings-text.ts';
import { resolveSettings } from '../../server/src/settings/settings.ts';
import { folderWith } from '../support/folder.ts';
import { GOOD } from '../support/nko.ts';

test('the nearest file applies, under the overrides', async () => {
  const folder = folderWith({
    '.nko.json': '{"tiers": ["outer"]}',
    'in/.nko.json':
      '{"sensitivity": "low", "prior": "mine.json", "rules": {"orphan-mark": "off", "mark-order": "info"}}',
  });
  const overrides = { sensitivity: 'high', rules: { 'mark-order': 'error' } } as const;
  const settings = await new Workspace({ folder: folder.root, overrides }).settingsOf(folder.path('in/deep/a.txt'));
  expect(settings).toMatchObject({ tiers: [], sensitivity: 'high', prior: folder.path('in/mine.json') });
  expect([settings.severities.get('orphan-mark'), settings.severities.get('mark-order')]).toEqual([undefined, 'error']);
});

test('an untrusted workspace cannot name a model', async () => {
  const folder = folderWith({ '.nko.json': '{"prior": "mine.json", "acoustic": "probe.json", "sensitivity": "low"}' });
  const settings = await new Workspace({ folder: folder.root, isTrusted: false }).settingsOf(folder.path('a.txt'));
  expect(settings).toMatchObject({ prior: 'builtin', acoustic: 'builtin', sensitivity: 'low' });
});

test('nor a recording on another machine', () => {
  const audio = { 'a.txt': '\\\\host\\share\\a.wav', 'b.txt': '//host/share/b.wav', 'c.txt': 'c.wav' };
  const linksWhen = (isTrusted) => resolveSettings([{ values: { audio }, folder: '/', isTrusted }]).audio.size;
  expect([linksWhen(true), linksWhen(false)]).toEqual([3, 1]);
});

test('adding a word keeps comments, line ends and encoding, and shows at once', async () => {
  const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');
  const folder = folderWith({ '.nko.json': utf16('{\r\n  // ours\r\n  "words": [\r\n    "a"\r\n  ]\r\n}') });
  const workspace = new Workspace({ folder: folder.root });
  await workspace.settingsOf(folder.path('a.txt'));
  await workspace.changeSetting(folder.path('a.txt'), ['words', -1], GOOD);
  expect(folder.bytes('.nko.json')).toEqual(
    utf16(`{\r\n  // ours\r\n  "words": [\r\n    "a",\r\n    "${GOOD}"\r\n  ]\r\n}`),
  );
  expect((await workspace.settingsOf(folder.path('a.txt'))).acceptedWords).toContain(GOOD);
});

test('a new settings file goes to the top of the workspace, with its version', async () => {
  const folder = folderWith({ 'in/a.txt': '' });
  await new Workspace({ folder: folder.root }).changeSetting(folder.path('in/a.txt'), ['words', -1], GOOD);
  expect(JSON.parse(folder.text('.nko.json'))).toEqual({ version: 1, words: [GOOD] });
});

test.each([
  ['{"rules": {"orphan-marc": "off"}}', /^s: rules.orphan-marc: not a rule/],
  ['{"word": []}', /^s: word: not a setting/],
  ['{"rules": 3}', /^s: rules: Invalid type/],
  ['{"version": 2}', /newer/],
  ['{"version": "1"}', /Expected 1 but received "1"/],
  ['{\n "words": [,]}', /^s:2:12: not valid JSON/],
  ['['.repeat(100_000), /^s: /],
])('broken settings are named: %#', (text, message) => {
  expect(() => parseSettings(text, 's')).toThrow(message);
});

test('any JSON is either settings or a named error', () => {
  const keys = fc.constantFrom('rules', 'words', 'ignore', 'audio', 'prior', '__proto__');
  fc.assert(
    fc.property(fc.oneof(fc.json(), fc.dictionary(keys, fc.jsonValue()).map(JSON.stringify)), (text) => {
      try {
        expect(parseSettings(text, 's')).toBeTypeOf('object');
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
      }
    }),
  );
});
