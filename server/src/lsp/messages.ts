// What our own client and the server say to each other beyond the protocol. No other client needs any of it.
import { NotificationType, RequestType, type Range, type TextDocumentIdentifier } from 'vscode-languageserver-protocol';

/** Any client may send these in `initialize`. */
export interface InitializationOptions {
  /** As in `.nko.json`, for a client that cannot answer `workspace/configuration`. */
  readonly settings?: unknown;
  /** If false, no `.nko.json` may name a prior or a model to run. */
  readonly isTrusted?: boolean;
  /** Asks for `nko/status` notifications. */
  readonly wantsStatus?: boolean;
  /** The client is our extension, which shows pictures in a hover, plays sound and can ask for a recording. */
  readonly isOwnClient?: boolean;
}

/** The commands of `workspace/executeCommand`. All but `checkWorkspace` take a `Target` first. */
export const COMMANDS = {
  restore: 'nko.lsp.restore',
  respell: 'nko.lsp.respell',
  resolve: 'nko.lsp.resolve',
  checkAudio: 'nko.lsp.checkAudio',
  /** Also takes the absolute path of the recording. */
  linkRecording: 'nko.lsp.linkRecording',
  toNko: 'nko.lsp.toNko',
  toLatin: 'nko.lsp.toLatin',
  strip: 'nko.lsp.strip',
  fixAll: 'nko.lsp.fixAll',
  acceptGuesses: 'nko.lsp.acceptGuesses',
  keepWord: 'nko.lsp.keepWord',
  addWord: 'nko.lsp.addWord',
  /** Also takes the id of the rule. */
  turnOffRule: 'nko.lsp.turnOffRule',
  /** Also takes a tone mark, `''`, `next` or `previous`, and then the positions of any other carets. */
  setTone: 'nko.lsp.setTone',
  checkWorkspace: 'nko.lsp.checkWorkspace',
} as const;

/** A command of our own client: asks the user for the recording of the active document. */
export const PICK_RECORDING = 'nko.linkRecording';

/** The text that a command works on. */
export interface Target {
  readonly uri: string;
  /** If given, the command is refused once the text has moved on. */
  readonly version?: number | undefined;
  /** An empty range means the word there, and none the whole document. */
  readonly range?: Range | undefined;
}

/** Client to server: what is on screen, which is checked and reported first. */
export const didScroll = new NotificationType<{ uri: string; range: Range }>('nko/didScroll');

/** VS Code shows no more than this in one file. */
export const MAX_DIAGNOSTICS = 1000;

export interface Status {
  readonly uri: string;
  readonly version: number;
  readonly hasNko: boolean;
  /** More diagnostics may follow for this version. */
  readonly isBusy: boolean;
  /** All that were found, which may be more than were published. */
  readonly problems: number;
  /** The words among them that await review. */
  readonly pending: number;
  /** Why the context model is not at work, if it has failed. */
  readonly failure?: string | undefined;
}

/** Server to client: how the check of an open document stands. */
export const didChangeStatus = new NotificationType<Status>('nko/status');

/** Server to client: a message about a recording that is missing, to show with an offer to link one. */
export const didMissRecording = new NotificationType<{ uri: string; message: string }>('nko/didMissRecording');

/** Both ends are included. */
export type LineRun = readonly [first: number, last: number];

/** Client to server: the lines that should read right to left. */
export const rightToLeftLines = new RequestType<TextDocumentIdentifier, LineRun[], void>('nko/rightToLeftLines');
