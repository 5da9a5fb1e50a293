import type { CodeActionKind, Command } from 'vscode-languageserver';
import type { Span } from '../../script/span.ts';
import type { Change } from '../../service/document/change.ts';
import type { Problem } from '../../service/checking/problem.ts';
import type { Snapshot } from '../snapshot.ts';
import type { Operation } from './operation.ts';

/** Where the user asked for code actions. */
export interface Request {
  readonly snapshot: Snapshot;
  readonly span: Span;
  /** Those that touch the span. */
  readonly problems: readonly Problem[];
  /** The editor asked by itself, to decide whether to show a light bulb. */
  readonly isAutomatic: boolean;
  readonly isOwnClient: boolean;
  /** Actions of other kinds are dropped, so a source need ask only before costly work. */
  readonly wants: (kind: CodeActionKind) => boolean;
}

/** A code action, before it is put in the form that the client can handle. */
export type Action = {
  readonly title: string;
  readonly kind: CodeActionKind;
  /** The problem that it settles. */
  readonly problem?: Problem | undefined;
  readonly isPreferred?: boolean | undefined;
} & Effect;

/** A change that is already known, one that takes time to work out, or something other than a change to the text. */
type Effect =
  | { readonly change: Change }
  | { readonly operation: Operation; readonly within?: Span | undefined }
  | { readonly command: Omit<Command, 'title'> };

export type ActionSource = (request: Request) => Action[] | Promise<Action[]>;
