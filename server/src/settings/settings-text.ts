import { t } from '@vscode/l10n';
import { applyEdits, modify, parse, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { UserError } from '../runtime/errors.ts';
import { validated } from '../runtime/json.ts';
import { LineIndex } from '../script/line-index.ts';
import { settingsSchema, type SettingsFile } from './schema.ts';

/** Settings are typed by hand, so comments, trailing commas and an empty file are all fine. */
export function parseSettings(text: string, path: string): SettingsFile {
  const errors: ParseError[] = [];
  let value: unknown;
  try {
    value = parse(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  } catch {
    throw new UserError(t('{path}: nested too deeply to be settings.', { path }));
  }
  const [error] = errors;
  if (!error) return validated(settingsSchema, value ?? {}, path);
  const { line, column } = new LineIndex(text).positionOf(error.offset);
  const cause = printParseErrorCode(error.error);
  throw new UserError(t('{path}: not valid JSON: {cause}', { path: `${path}:${line}:${column}`, cause }));
}

/** The text of a settings file with one value set, and its comments and layout kept. */
export function withSetting(text: string, path: string, at: (string | number)[], value: unknown): string {
  // A broken file is left for its owner to mend.
  parseSettings(text, path);
  const base = text.trim() === '' ? '{\n  "version": 1\n}\n' : text;
  return applyEdits(base, modify(base, at, value, { formattingOptions: { insertSpaces: true, tabSize: 2 } }));
}
