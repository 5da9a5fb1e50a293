import { execFileSync } from 'node:child_process';
import { readdirSync, rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { packageFile } from '../../server/src/runtime/package-file.ts';
import { stripTones } from '../../server/src/script/marking.ts';
import { nko } from '../support/cli.ts';
import { folderWith } from '../support/folder.ts';
import { SENTENCES } from '../support/sentences.ts';

const ROOT = packageFile('');
const BARE = stripTones(SENTENCES.join('\n'));

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: 'pipe' });

function consumer() {
  return folderWith({ 'package.json': '{"type": "module"}', 'bare.txt': BARE });
}

test('the tarball gives the command and a typed library, with or without a native runtime', () => {
  const folder = consumer();
  run(ROOT, 'npm', 'pack', '--pack-destination', folder.root);
  run(folder.root, 'npm', 'install', `./${readdirSync(folder.root).find((name) => name.endsWith('.tgz'))}`);
  const restored = nko(['restore', '-'], { input: BARE }).stdout;
  expect(run(folder.root, 'npx', '--no', 'nko', 'restore', 'bare.txt')).toBe(restored);

  folder.write(
    'use.ts',
    `import { restore } from 'nko-tone'; export const text: string = (await restore(\`${BARE}\`)).text;`,
  );
  run(folder.root, packageFile('node_modules/.bin/tsc'), '--strict', '--module', 'nodenext', 'use.ts');
  expect(run(folder.root, 'node', '-e', "import('./use.js').then(({ text }) => process.stdout.write(text))")).toBe(
    restored,
  );

  rmSync(folder.path('node_modules/nko-tone/dist/node_modules/onnxruntime-node/bin'), { recursive: true });
  expect(run(folder.root, 'npx', '--no', 'nko', 'restore', 'bare.txt')).toContain('ߟߎ߬ ߦߋ߫');
});

test('the command installs from a git URL', () => {
  const folder = consumer();
  run(folder.root, 'npm', 'install', '--prefer-offline', `git+${pathToFileURL(ROOT).href}`);
  expect(run(folder.root, 'npx', '--no', 'nko', 'restore', 'bare.txt')).toContain('ߟߎ߬ ߦߋ߫');
});
