import type { Recording } from '../../acoustic/audio/read.ts';
import type { TimeSpan } from '../../formats/segment.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import type { UserError } from '../../runtime/errors.ts';

/** One labelled tone-bearing unit. */
export interface Token {
  readonly recording: Recording;
  /** Absent where the recording holds nothing else. */
  readonly time: TimeSpan | undefined;
  readonly tone: string;
  readonly speaker: string;
  readonly dialect: string | undefined;
  /** Its file and line, for messages. */
  readonly origin: string;
}

/** Names that differ only in letter case take their first spelling, or one speaker would stand in two folds. */
export function withUniformNames(tokens: readonly Token[]): Token[] {
  const spellings = new Map<string, string>();
  const uniform = (name: string): string => getOrAdd(spellings, name.toLowerCase(), () => name);
  return tokens.map((token) => ({
    ...token,
    speaker: uniform(token.speaker),
    dialect: token.dialect && uniform(token.dialect),
  }));
}

/** Speakers may be numbered afresh in each dialect. */
export function voiceOf({ speaker, dialect }: Token): string {
  return JSON.stringify([speaker, dialect]);
}

export const DROP_REASONS = {
  tooShort: 'under 50 ms',
  tooLong: 'over 15 s',
  noSound: 'with no sound to read',
  badRow: 'in bad rows',
  otherTone: 'of other tones',
  untoned: 'untoned or awaiting review',
  unaligned: 'not found in their recordings',
};

export type DropReason = keyof typeof DROP_REASONS;

/** Where a run tells what it is doing and what it leaves out. */
export interface Observer {
  progress(label: string, fractionDone: number): void;
  dropped(reason: DropReason, count: number): void;
  /** A part of the input that is passed over while the rest goes on. */
  failed(error: UserError): void;
}
