import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { COMMANDS } from '../../server/src/lsp/messages.ts';
import { packageFile } from '../../server/src/runtime/package-file.ts';
import { settingsSchema } from '../../server/src/settings/schema.ts';
import { resolveSettings } from '../../server/src/settings/settings.ts';
import { startEditor } from '../support/lsp.ts';

const read = (path) => readFileSync(packageFile(path), 'utf8');
const { contributes } = JSON.parse(read('package.json'));
const { properties } = contributes.configuration;

test('each string of the manifest is defined, and each that is defined is used', () => {
  const used = new Set(Array.from(read('package.json').matchAll(/"%([\w.]+)%"/g), ([, key]) => key));
  expect([...used].sort()).toEqual(Object.keys(JSON.parse(read('package.nls.json'))).sort());
});

test('the client has code for each command of the palette', () => {
  const files = readdirSync(packageFile('client'), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const messages = ['server/src/lsp/messages.ts', 'server/src/lsp/panel/messages.ts'];
  const code = [...files.map((name) => `client/${name}`), ...messages].map(read).join();
  expect(contributes.commands.filter(({ command }) => !code.includes(`'${command}'`))).toEqual([]);
});

test('the server announces each command that it declares', async () => {
  const { commands } = (await startEditor()).server.capabilities.executeCommandProvider;
  expect(commands).toEqual(expect.arrayContaining(Object.values(COMMANDS)));
});

test("the editor's settings show the defaults that apply", () => {
  const keys = Object.keys(settingsSchema.entries).filter((key) => !['$schema', 'version', 'audio'].includes(key));
  const values = Object.fromEntries(keys.map((key) => [key, properties[`nko.${key}`].default]));
  const shown = resolveSettings([{ values, folder: '/', isTrusted: true }]);
  expect({ ...shown, ignore: [] }).toEqual(resolveSettings([]));
});
