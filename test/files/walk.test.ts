import { symlinkSync } from 'node:fs';
import { relative } from 'node:path';
import { expect, test } from 'vitest';
import { Workspace } from '../../server/src/service/workspace.ts';
import { folderWith } from '../support/folder.ts';

async function found(folder: ReturnType<typeof folderWith>, ...names: string[]) {
  const walk = await new Workspace({ folder: folder.root }).find(names.map(folder.path));
  return { ...walk, files: walk.files.map((path) => relative(folder.root, path).replaceAll('\\', '/')) };
}

test('a folder gives its transcripts, less what git and the settings ignore', async () => {
  const folder = folderWith({
    '.gitignore': 'out/\r\n*.lab\r\n',
    '.nko.json': '{"ignore": ["drafts/", "old.txt"]}',
    'a.txt': '',
    'a.wav': '',
    'b.lab': '',
    'out/c.txt': '',
    'drafts/d.txt': '',
    'sub/.gitignore': '!kept.lab',
    'sub/kept.lab': '',
    'sub/old.txt': '',
  });
  expect((await found(folder, '.')).files).toEqual(['a.txt', 'sub/kept.lab']);
});

test("the enclosing repository's rules apply, but not to what is asked for by name", async () => {
  const folder = folderWith({
    '.git/HEAD': '',
    '.gitignore': '*.lab\nout/',
    'in/a.lab': '',
    'in/b.txt': '',
    'out/c.txt': '',
  });
  expect((await found(folder, 'in', 'out')).files).toEqual(['in/b.txt', 'out/c.txt']);
  expect((await found(folder, 'in/a.lab')).files).toEqual(['in/a.lab']);
});

test('our own files are skipped and counted, whatever they are called', async () => {
  const folder = folderWith({ 'a.txt': '', 'a.txt.nko-review.json': '', 'mine.txt': '{"format": "nko-prior"}' });
  expect(await found(folder, '.')).toMatchObject({ files: ['a.txt'], skipped: 2 });
});

test.skipIf(process.platform === 'win32')('links are followed only when named, and a file is read once', async () => {
  const folder = folderWith({ 'in/a.txt': '' });
  symlinkSync('..', folder.path('in/loop'));
  symlinkSync('in/a.txt', folder.path('link.txt'));
  symlinkSync('self.txt', folder.path('self.txt'));
  expect((await found(folder, '.', 'link.txt', 'in')).files).toEqual(['in/a.txt']);
  expect(String((await found(folder, 'self.txt')).errors)).toMatch(/self.txt: too many symbolic links/);
});
