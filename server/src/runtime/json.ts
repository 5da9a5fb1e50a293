import { t } from '@vscode/l10n';
import { getDotPath, literal, safeParse, type GenericSchema } from 'valibot';
import { messageOf, UserError } from './errors.ts';

/** Reads a JSON file that the product stores, or says what is wrong with it. */
export function parseStoredJson<T>(schema: GenericSchema<unknown, T>, text: string, path: string): T {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch (error) {
    throw new UserError(t('{path}: not valid JSON: {cause}', { path, cause: messageOf(error).replace(/\s+/g, ' ') }));
  }
  return validated(schema, value, path);
}

export function validated<T>(schema: GenericSchema<unknown, T>, value: unknown, path: string): T {
  const result = safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new UserError([path, getDotPath(issue), issue.message].filter(Boolean).join(': '));
}

/** The `version` of a stored format. */
export function formatVersion(version: number): GenericSchema<number> {
  return literal(version, ({ input, message }) =>
    typeof input === 'number' && input > version ? t("this version of the format needs a newer N'Ko Tone") : message,
  );
}
