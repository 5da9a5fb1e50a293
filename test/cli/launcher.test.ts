import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, statSync, symlinkSync, truncateSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packageFile } from '../../server/src/runtime/package-file.ts';
import { folderWith } from '../support/folder.ts';
import { BAD, GOOD } from '../support/nko.ts';

/** What `check` needs of an installed package that has not been run yet. */
function freshInstall() {
  const folder = folderWith({
    'a.txt': BAD,
    'long.txt': `${BAD}\n${`${GOOD} `.repeat(50_000)}`,
    'package.nls.json': '{}',
  });
  for (const name of ['cli.js', 'check.js', 'package.json', 'web-tree-sitter.wasm'])
    cpSync(packageFile(`dist/${name}`), folder.path(`dist/${name}`));
  for (const name of ['models', 'syntaxes']) symlinkSync(packageFile(name), folder.path(name), 'junction');
  return {
    caches: () =>
      readdirSync(folder.path('dist')).flatMap((name) => (name.includes('.cache') ? folder.path(`dist/${name}`) : [])),
    expectToCheck({ file = 'a.txt', nodeFlags = [] } = {}) {
      const args = [...nodeFlags, 'dist/cli.js', 'check', '--quick', file];
      const run = spawnSync(process.execPath, args, { cwd: folder.root, encoding: 'utf8' });
      expect(run).toMatchObject({ status: 1, stdout: expect.stringContaining('[duplicate-mark]') });
      expect(run.stderr).not.toMatch(/flag/);
    },
  };
}

test('the first check leaves bytecode, and later ones leave it as it is', () => {
  const install = freshInstall();
  install.expectToCheck();
  expect(install.caches()).toEqual([expect.stringContaining(process.version)]);
  const { ino } = statSync(install.caches()[0]);
  install.expectToCheck();
  expect(statSync(install.caches()[0]).ino).toBe(ino);
});

test('bytecode that was made under other flags, or is cut short, does no harm', () => {
  const install = freshInstall();
  install.expectToCheck();
  install.expectToCheck({ nodeFlags: ['--no-opt'] });
  truncateSync(install.caches()[0], 1000);
  install.expectToCheck();
});

test.runIf(process.versions.node.startsWith('20.'))(
  'a check that is long enough to tune the engine leaves none',
  () => {
    const install = freshInstall();
    install.expectToCheck({ file: 'long.txt' });
    expect(install.caches()).toEqual([]);
  },
);
