import * as vscode from 'vscode';
import { mayHoldNko } from '../server/src/formats/may-hold-nko.ts';

const LANGUAGES = ['nko', 'plaintext', 'markdown', 'json', 'jsonl', 'webvtt', 'srt', 'textgrid', 'csv', 'tsv'];
/** For when another extension claims these files for a language of its own. */
const FILE_NAMES = '**/*.{vtt,srt,TextGrid,textgrid,eaf,jsonl,ndjson,csv,tsv,psv,txt,lab}';

/** What the server reads. Other schemes are views of a file, such as an old revision, which nobody can edit. */
export const TRANSCRIPTS = [
  ...['file', 'untitled'].flatMap((scheme) => LANGUAGES.map((language) => ({ scheme, language }))),
  { scheme: 'file', pattern: FILE_NAMES },
];

/** Whether the document is a transcript and `text`, by default all of it, has N'Ko. */
export function holdsNko(document: vscode.TextDocument, text?: string): boolean {
  return vscode.languages.match(TRANSCRIPTS, document) > 0 && mayHoldNko(text ?? document.getText());
}
