// Reads a folder of toned text, and decides what each line is for.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Passage } from '../../../server/src/prior/prior.ts';
import { hasToneMark } from '../../../server/src/script/marking.ts';
import { splitWords } from '../../../server/src/script/words.ts';
import recipe from './recipe.json' with { type: 'json' };

export const FOLDS = 10;

/** Neighbouring lines share names and terms, so lines are set aside in blocks, as a new document would arrive. */
const BLOCK_LINES = 60;
const HELD_OUT_BLOCK = 6;
const LONGEST_UNMARKED_LINE = 4;

/** `calibration` is a slice of the copy-edited files; `left-out` files reach neither the network nor the lexicon. */
export const USES = ['training', 'calibration', 'left-out'] as const;

export interface Line extends Passage {
  readonly file: string;
  readonly isCopyEdited: boolean;
  readonly use: (typeof USES)[number];
  readonly fold: number;
  /** The line before it was copy-edited. */
  readonly draft: string | undefined;
}

export interface Companion {
  readonly text: string;
  readonly companion: string;
  /** Whether the line would be set aside for calibration. */
  readonly isHeldOut: boolean;
}

/** Each distinct toned line, once. */
export function readCorpus(folder: string): Line[] {
  const lines = new Map<string, Line>();
  const files = readdirSync(folder).filter((name) => name.endsWith('.txt'));
  for (const file of files.sort()) {
    const isCopyEdited = recipe.copyEdited.includes(file);
    const drafts = companionsOf(
      folder,
      Object.fromEntries(Object.entries(recipe.drafts).filter(([name]) => name === file)),
    );
    readLines(join(folder, file)).forEach((text, number) => {
      const words = splitWords(text);
      if (words.length === 0 || (words.length > LONGEST_UNMARKED_LINE && !hasToneMark(text))) return;
      const block = Math.floor(number / BLOCK_LINES);
      const use = recipe.leftOut.includes(file)
        ? 'left-out'
        : isCopyEdited && isHeldOut(number)
          ? 'calibration'
          : 'training';
      const key = words.map((word) => word.text).join(' ');
      if (isCopyEdited || !lines.has(key))
        lines.set(key, {
          text,
          openWords: [],
          file,
          isCopyEdited,
          use,
          fold: block % FOLDS,
          draft: drafts[number]?.companion,
        });
    });
  }
  return [...lines.values()];
}

/** The lines of some files, each beside the same line of its companion: a draft, or a translation. */
export function companionsOf(folder: string, companions: Record<string, string>): Companion[] {
  return Object.entries(companions)
    .filter((names) => names.every((name) => existsSync(join(folder, name))))
    .flatMap(([file, other]) => {
      const others = readLines(join(folder, other));
      return readLines(join(folder, file)).map((text, number) => ({
        text,
        companion: others[number] ?? '',
        isHeldOut: isHeldOut(number),
      }));
    });
}

function isHeldOut(lineNumber: number): boolean {
  return Math.floor(lineNumber / BLOCK_LINES) % HELD_OUT_BLOCK === HELD_OUT_BLOCK - 1;
}

function readLines(path: string): string[] {
  return readFileSync(path, 'utf8').normalize('NFC').split(/\r?\n/);
}
