import type { ReadContext } from '../../../formats/format.ts';
import type { Segment } from '../../../formats/segment.ts';
import { plainName } from '../../../formats/transcript/selection.ts';
import type { UserError } from '../../../runtime/errors.ts';

/** A file that may hold tone labels. */
export interface LabelFile {
  readonly text: string;
  readonly context: ReadContext;
  readonly lineOf: (offset: number) => number;
  readonly failAt: (offset: number, message: string) => UserError;
}

/** A token as its file gives it, before its recording is looked for. */
export interface Label extends Pick<Segment, 'audio' | 'time' | 'speaker'> {
  readonly tone: string;
  readonly dialect?: string | undefined;
  readonly line: number;
}

/** As in `tone`, `Tones`, `tone_label`, `Awa - tones` and the French `ton`. */
export function namesTone(name: string): boolean {
  return /(^|_)(tones?|tons?|tonemes?)(_|\d*$)/.test(plainName(name));
}

export function namesDialect(name: string): boolean {
  return /^(dialecte?s?|variety)(_(id|name))?$/.test(plainName(name));
}
