import { dirname, join } from 'node:path';
import { t } from '@vscode/l10n';
import { getOrAdd } from '../runtime/collections.ts';
import type { ReadContext, Reader } from './format.ts';
import { verbatim, WITHIN_FIELD } from './mapping/mapped-text.ts';
import type { AudioLink, TimeSpan } from './segment.ts';
import { byLines, forEachLine, lineReader } from './syntax/lines.ts';
import { parseSeconds, timeSpan } from './syntax/times.ts';
import { namedAudio, refusedAudio, sameStemAudio } from './transcript/audio-link.ts';
import { wantedText } from './transcript/selection.ts';

const ID = /^\s*(\S*)\s*/;

/** An id like this may well be the first word of plain text. */
const NKO_WORD = /^[\u07CA-\u07FA]+$/;

/** A shell command, standard input, or an offset into an archive. */
const NOT_A_FILE = /\|$|^\||^-$|:\d+(\[.*\])?$/;

/** The `text` of a Kaldi data folder: each line is an utterance's id and its words. */
export function open(context: ReadContext): Reader {
  const folder = new DataFolder(context);
  const reader = lineReader((file, { start, end, record }, found) => {
    const [lead, id = ''] = ID.exec(file.slice(start, end))!;
    const words = wantedText(context, verbatim(file, start + lead.length, end, WITHIN_FIELD));
    if (found.remark === undefined && NKO_WORD.test(id)) {
      found.remark = t('In a file named "text", the first word of each line is an id, as in Kaldi, and is not read.');
    }
    if (words === undefined) return;
    // The folder's other files are as long as this one, and are read only once they are needed.
    found.segments.push({
      text: words.text,
      source: words.source,
      tier: '',
      record,
      get time() {
        return folder.timeOf(id);
      },
      get speaker() {
        return folder.lookUp('utt2spk', id);
      },
      get audio() {
        return folder.audioOf(id);
      },
    });
  });
  return { ...reader, cutting: byLines };
}

class DataFolder {
  readonly #context: ReadContext;
  readonly #tables = new Map<string, Map<string, string>>();

  constructor(context: ReadContext) {
    this.#context = context;
  }

  timeOf(utterance: string): TimeSpan | undefined {
    const [, start = '', end = ''] = this.#segmentOf(utterance);
    const endSeconds = parseSeconds(end);
    return timeSpan(parseSeconds(start), endSeconds === -1 ? Infinity : endSeconds);
  }

  audioOf(utterance: string): AudioLink {
    const [recording = utterance, , , channel = ''] = this.#segmentOf(utterance);
    const folder = dirname(this.#context.path);
    const entry = this.lookUp('wav.scp', recording);
    if (!entry) return sameStemAudio(this.#context.path);
    if (NOT_A_FILE.test(entry)) {
      return refusedAudio(t('wav.scp gives "{entry}", which is not a file. Commands are never run.', { entry }));
    }
    // Relative paths start at the recipe, which is commonly two folders up.
    const link = namedAudio(entry, [folder, join(folder, '../..'), join(folder, '..'), '.']);
    return /^\d+$/.test(channel) ? { ...link, channel: Number(channel) } : link;
  }

  /** What follows an id in one of the folder's files. */
  lookUp(name: string, id: string): string | undefined {
    return getOrAdd(this.#tables, name, () => parseTable(this.#context.sibling(name) ?? '')).get(id);
  }

  #segmentOf(utterance: string): string[] {
    return this.lookUp('segments', utterance)?.split(/\s+/) ?? [];
  }
}

function parseTable(file: string): Map<string, string> {
  const table = new Map<string, string>();
  forEachLine(file, ({ start, end }) => {
    const line = file.slice(start, end);
    const [lead, id = ''] = ID.exec(line)!;
    table.set(id, line.slice(lead.length).trimEnd());
  });
  return table;
}
