import { basename, dirname, resolve } from 'node:path';
import { findRecording } from '../../../acoustic/audio/find.ts';
import { readChunks, readText, STANDARD_INPUT } from '../../../files/read.ts';
import { openReader } from '../../../formats/registry.ts';
import { UserError } from '../../../runtime/errors.ts';
import { LineIndex } from '../../../script/line-index.ts';
import { requireWellFormed } from '../../../service/entries.ts';
import type { Workspace } from '../../../service/workspace.ts';
import type { Observer, Token } from '../token.ts';
import type { Label, LabelFile } from './labels.ts';
import type { Layout } from './layout.ts';
import { tableLabels } from './table.ts';
import { textGridLabels } from './textgrid.ts';
import { transcriptLabels } from './transcript.ts';

export interface Reading {
  readonly workspace: Workspace;
  /** The tiers or columns that hold tones. Empty means those whose names say so. */
  readonly tiers: readonly string[];
  readonly format?: string | undefined;
  /** Takes the place of what the files say of speakers and dialects. */
  readonly layout?: Layout | undefined;
  /** The only labels to keep. */
  readonly tones?: readonly string[] | undefined;
}

const HEAD_LENGTH = 2 ** 16;

/** The tokens of a TextGrid, a table or an N'Ko transcript. Undefined if the file has neither labels nor N'Ko. */
export async function readTokens(path: string, reading: Reading, observer: Observer): Promise<Token[] | undefined> {
  const labels = await labelsOf(path, reading, observer);
  return labels?.flatMap((label) => {
    const origin = `${path}:${label.line}`;
    const tone = tidy(label.tone)!;
    if (reading.tones?.every((wanted) => tidy(wanted) !== tone)) {
      observer.dropped('otherTone', 1);
      return [];
    }
    const recording = recordingOf(label, path, observer);
    if (!recording) return [];
    const { speaker, dialect } = { ...label, ...reading.layout?.(recording.path) };
    // Corpora that name no speakers mostly have a folder for each.
    const folder = basename(dirname(recording.path));
    return { recording, time: label.time, tone, speaker: tidy(speaker) ?? folder, dialect: tidy(dialect), origin };
  });
}

async function labelsOf(path: string, reading: Reading, observer: Observer): Promise<Label[] | undefined> {
  const text = await textOf(path);
  const lines = new LineIndex(text);
  const lineOf = (offset: number): number => lines.positionOf(offset).line;
  const file: LabelFile = {
    text,
    context: { path: resolve(path), tiers: reading.tiers, sibling: () => undefined },
    lineOf,
    failAt: (offset, message) => new UserError(`${path}:${lineOf(offset)}: ${message}`),
  };
  const { format } = await openReader(file.context, text.slice(0, HEAD_LENGTH), reading.format);
  // Spreadsheets save tab-separated tables as `.txt`.
  const mayBeTable = format === 'csv' || format === 'text';
  const labels = format === 'textgrid' ? textGridLabels(file) : mayBeTable ? tableLabels(file, observer) : undefined;
  if (labels) return labels;

  const document = await reading.workspace.open({ path, text, hasNoFile: path === STANDARD_INPUT });
  if (document.segments.length === 0) return undefined;
  requireWellFormed(document);
  for (const { start, message } of document.piece.reading.faults) observer.failed(file.failAt(start, message));
  return transcriptLabels(document, observer);
}

async function textOf(path: string): Promise<string> {
  if (path !== STANDARD_INPUT) return readText(path).text;
  let text = '';
  for await (const chunk of readChunks(path)) text += chunk.text;
  return text;
}

function recordingOf({ audio }: Label, path: string, observer: Observer): Token['recording'] | undefined {
  try {
    return findRecording(audio);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    observer.failed(new UserError(`${path}: ${error.message}`));
    observer.dropped('noSound', 1);
    return undefined;
  }
}

/** An accent may be typed as part of its letter or after it, and still be the same label. */
function tidy(name: string | undefined): string | undefined {
  return name?.trim() ? name.trim().normalize() : undefined;
}
