// What the review panel asks of the server. The client only carries the messages.
import type { Position, Range } from 'vscode-languageserver-protocol';
import type { Card } from '../../service/reviewing/card.ts';
import type { LikeContexts } from '../../service/reviewing/like-contexts.ts';
import type { Listening } from '../../service/reviewing/listening.ts';
import type { Row, WordName } from '../../service/reviewing/marks.ts';
import type { Overview } from '../../service/reviewing/overview.ts';
import type { Splice } from './splice.ts';

/** A request's method is this and its name. */
export const PANEL_METHOD = 'nko/panel/';

/** The client's own command behind the code action that plays a spelling. It takes a URI and a `Spoken`. */
export const HEAR_COMMAND = 'nko.hearSpelling';

/** A spelling of a word, to be played. */
export interface Spoken {
  readonly word: WordName;
  readonly spelling: string;
}

export interface RowsUpdate extends Splice<Row> {
  readonly revision: number;
}

/** A WAV file in base 64. */
export type Wav = string;

/**
 * Each request is also sent the `uri` of the document. The answer is null if that is not open or holds no N'Ko, or
 * if the word asked about is no longer there. A refusal is an error whose message is for the user.
 */
export interface PanelRequests {
  /** What turns the rows of revision `since` into the current ones. If that revision is not known, all of them. */
  rows: { params: { since: number }; result: RowsUpdate };
  wordAt: { params: { position: Position }; result: WordName };
  card: { params: { word: WordName }; result: Card & { readonly range: Range } };
  likeContexts: { params: { word: WordName }; result: LikeContexts };
  /** `clip` is the sound of the excerpt, unless the panel has it already under `clipKey`. */
  listen: { params: { word: WordName; clipKey: string }; result: Listening & { clipKey: string; clip?: Wav } };
  melody: { params: Spoken; result: Wav };
  /** Confirms the words as they stand, or under the tones of `spelling`, which is for the first of them. */
  decide: { params: { words: readonly WordName[]; spelling?: string | undefined }; result: null };
  /** The result is the first word that was changed. */
  undo: { params: object; result: WordName };
  redo: { params: object; result: WordName };
  /** Of the client's folders and its open files. Null if it was cancelled. */
  overview: {
    params: object;
    result: Overview & { readonly folders: readonly string[]; readonly failures: readonly string[] };
  };
}

export type PanelRequest = keyof PanelRequests;
export type ParamsOf<Name extends PanelRequest> = PanelRequests[Name]['params'];
export type ResultOf<Name extends PanelRequest> = PanelRequests[Name]['result'] | null;
