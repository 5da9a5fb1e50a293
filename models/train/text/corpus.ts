// Reads a folder of toned text, and decides what each line is for.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Passage } from '../../../server/src/prior/prior.ts';
import { hasToneMark } from '../../../server/src/script/marking.ts';
import { splitWords } from '../../../server/src/script/words.ts';
import recipe from './recipe.json' with { type: 'json' };

export const FOLDS = 6;

/** Neighbouring lines share names and terms, so lines are set aside in blocks, as a new document would arrive. */
const BLOCK_LINES = 60;
const LONGEST_UNMARKED_LINE = 4;

export interface Line extends Passage {
  readonly file: string;
  readonly isCopyEdited: boolean;
  /** `FOLDS` in a file that is left out: it reaches neither the network nor the lexicon. */
  readonly fold: number;
  /** The line before it was copy-edited. */
  readonly draft: string | undefined;
}

/** Each distinct toned line, once. */
export function readCorpus(folder: string): Line[] {
  const lines = new Map<string, Line>();
  const files = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  for (const file of files.sort()) {
    const isCopyEdited = recipe.copyEdited.includes(file);
    const texts = readLines(join(folder, file));
    const drafts = companionsOf(folder, file, recipe.drafts);
    // Thresholds are set on the copy-edited folds, so those are long enough to have topics of their own.
    const blockLines = isCopyEdited ? texts.length / FOLDS : BLOCK_LINES;
    texts.forEach((text, number) => {
      const words = splitWords(text);
      if (words.length === 0 || (words.length > LONGEST_UNMARKED_LINE && !hasToneMark(text))) return;
      const fold = recipe.leftOut.includes(file) ? FOLDS : Math.floor(number / blockLines) % FOLDS;
      const key = words.map((word) => word.text).join(' ');
      if (isCopyEdited || !lines.has(key))
        lines.set(key, { text, openWords: [], file, isCopyEdited, fold, draft: drafts[number] });
    });
  }
  return [...lines.values()];
}

/** The lines that the lexicon may know when it describes those of one fold. */
export function linesBeside(corpus: readonly Line[], fold: number): Line[] {
  return corpus.filter((line) => line.fold !== fold && line.fold !== FOLDS);
}

/** The lines of a file's companion, if it has one: a draft, or a translation. */
export function companionsOf(folder: string, file: string, companions: Partial<Record<string, string>>): string[] {
  const companion = companions[file];
  return companion !== undefined && existsSync(join(folder, companion)) ? readLines(join(folder, companion)) : [];
}

export function readLines(path: string): string[] {
  return readFileSync(path, 'utf8').normalize('NFC').split(/\r?\n/);
}
