import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { SettingsFile } from '../settings/schema.ts';
import { encode, PLAIN_UTF8 } from './encoding.ts';
import { SETTINGS_FILE_NAME } from './own-files.ts';
import { readText } from './read.ts';
import { writeFileAtomically } from './write.ts';

/** The settings file of an absolute folder: its own, or the nearest above it. */
export function findSettingsFile(folder: string): string | undefined {
  const path = join(folder, SETTINGS_FILE_NAME);
  if (existsSync(path)) return path;
  return folder === dirname(folder) ? undefined : findSettingsFile(dirname(folder));
}

export async function loadSettingsFile(path: string): Promise<SettingsFile> {
  const { parseSettings } = await import('../settings/settings-text.ts');
  return parseSettings(readText(path).text, path);
}

/** Sets one value, creating the file if need be. A path that ends in -1 appends to a list. */
export async function changeSettingsFile(path: string, at: (string | number)[], value: unknown): Promise<void> {
  const { withSetting } = await import('../settings/settings-text.ts');
  const { text, encoding } = existsSync(path) ? readText(path) : { text: '', encoding: PLAIN_UTF8 };
  const changed = withSetting(text, path, at, value);
  writeFileAtomically(path, Buffer.concat([encoding.byteOrderMark, encode(changed, encoding)]));
}
