import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { t } from '@vscode/l10n';
import { messageOf, UserError } from '../runtime/errors.ts';
import type { LexiconTables } from './lexicon/lexicon.ts';
import { StringTable } from './lexicon/string-table.ts';

export const TABLE_FILES = { spellings: 'spellings.bin', readings: 'readings.bin', glosses: 'glosses.bin' } as const;

export function tablesIn(folder: string): LexiconTables {
  return {
    spellings: [lazyTable(folder, 'spellings')],
    readings: [lazyTable(folder, 'readings')],
    glosses: lazyTable(folder, 'glosses'),
  };
}

/** One word table of a model folder, read when it is first asked for. */
export function lazyTable(folder: string, name: keyof typeof TABLE_FILES): () => StringTable {
  const path = join(folder, TABLE_FILES[name]);
  let table: StringTable | undefined;
  return () => {
    try {
      return (table ??= new StringTable(readFileSync(path)));
    } catch (error) {
      throw modelFailure(path, error);
    }
  };
}

export function modelFailure(path: string, cause: unknown): UserError {
  return new UserError(
    t("The text model at {path} cannot be used. Reinstalling N'Ko Tone should mend it. {cause}", {
      path,
      cause: messageOf(cause),
    }),
  );
}
