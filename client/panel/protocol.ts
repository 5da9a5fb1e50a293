// What the review panel's page and the extension say to each other.
import type { Position, Range } from 'vscode-languageserver-protocol';
import type { PanelRequests, Spoken } from '../../server/src/lsp/panel/messages.ts';

/** What the page asks of the extension itself. Like the server's, each is also sent the `uri` of the document. */
export interface EditorRequests {
  /** The page listens from now on. The result is the translations of its messages. */
  ready: { params: object; result: Record<string, string> };
  /** Shows a word in the editor, and leaves the focus in the panel. */
  highlight: { params: { range: Range }; result: null };
  /** Selects a word in the editor, and moves the focus there. */
  edit: { params: { range: Range }; result: null };
  /** Opens a file for review, or at a position for editing. */
  open: { params: { path: string; position?: Position | undefined }; result: null };
  restore: { params: { hasRecording: boolean }; result: null };
  linkRecording: { params: object; result: null };
  save: { params: object; result: null };
}

export type Requests = PanelRequests & EditorRequests;

/** Page to extension. */
export interface Request {
  readonly id: number;
  readonly name: keyof Requests;
  readonly params: { readonly uri: string };
}

/** Extension to page. */
export type Reply = { readonly id: number } & ({ readonly result: unknown } | { readonly error: string });

/** Extension to page. */
export type PanelEvent =
  /** The document under review is now this one. */
  | { readonly event: 'document'; readonly uri: string }
  /** Its text, its review file or its problems may have changed. */
  | { readonly event: 'changed' }
  | { readonly event: 'caret'; readonly position: Position }
  | { readonly event: 'view'; readonly view: View }
  | ({ readonly event: 'hear' } & Spoken);

export type View = 'review' | 'overview';

/** What the page keeps while the window is reloaded. */
export interface PageState {
  readonly uri?: string;
  readonly preferences?: Readonly<Record<string, boolean>>;
}
