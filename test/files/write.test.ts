import { chmodSync, lstatSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Replacement, writeFileAtomically } from '../../server/src/files/write.ts';
import { folderWith } from '../support/folder.ts';

test('permissions are kept', () => {
  const folder = folderWith({ a: 'old' });
  chmodSync(folder.path('a'), 0o640);
  const { mode } = statSync(folder.path('a'));
  writeFileAtomically(folder.path('a'), 'new');
  expect([folder.text('a'), statSync(folder.path('a')).mode, folder.list()]).toEqual(['new', mode, ['a']]);
});

test.skipIf(process.platform === 'win32')('a link stays a link', () => {
  const folder = folderWith({ a: 'old' });
  symlinkSync('a', folder.path('link'));
  writeFileAtomically(folder.path('link'), 'new');
  expect([folder.text('a'), lstatSync(folder.path('link')).isSymbolicLink()]).toEqual(['new', true]);
});

test('a read-only file is refused', () => {
  const folder = folderWith({ a: 'old' });
  chmodSync(folder.path('a'), 0o444);
  expect(() => writeFileAtomically(folder.path('a'), 'new')).toThrow(/a: read-only/);
  expect([folder.text('a'), folder.list()]).toEqual(['old', ['a']]);
});

test('a file that changed meanwhile is refused', () => {
  const folder = folderWith({ a: 'old' });
  const replacement = new Replacement(folder.path('a'));
  replacement.append(Buffer.from('ours'));
  folder.write('a', 'theirs');
  expect(() => replacement.commit()).toThrow(/a: changed while/);
  replacement.discard();
  expect([folder.text('a'), folder.list()]).toEqual(['theirs', ['a']]);
});

test('a missing folder is named', () => {
  expect(() => writeFileAtomically(folderWith().path('no/a'), 'new')).toThrow(/a: no such file or directory/);
});
