import { Findings } from './findings.ts';
import type { ReadContext, Reader } from './format.ts';
import { open as openDocument } from './json.ts';
import { parseJson } from './syntax/json-tree.ts';
import { forEachLine, wholeLines } from './syntax/lines.ts';
import { JsonRecords } from './transcript/json-records.ts';

/** One JSON document over many lines, saved under the wrong name. */
const INDENTED_DOCUMENT = /^\s*(\[|\{(?=\s*"))[ \t]*[\r\n]/;

const NKO_OR_ITS_ESCAPE = /[\u07C0-\u07FF]|\\u07[c-f]/i;

/** JSON Lines, as in NeMo manifests and Hugging Face's `metadata.jsonl`: one record on each line. */
export function open(context: ReadContext, head: string): Reader {
  if (INDENTED_DOCUMENT.test(head)) return openDocument(context);
  return {
    read(file) {
      const found = new Findings();
      const records = new JsonRecords(context, file);
      forEachLine(file, (line) => {
        const row = file.slice(line.start, line.end);
        if (row === '' || (!context.anyScript && !NKO_OR_ITS_ESCAPE.test(row) && isJson(row))) return;
        const { value, fault } = parseJson(file, line);
        if (fault) found.fault('row', { start: fault.start, end: line.end }, fault.message);
        else records.add(value, found, line.record);
      });
      return found.toReading();
    },
    wholeRecords: wholeLines,
  };
}

/** The built-in parser gives no offsets, but is much the faster way to find that a row is sound. */
function isJson(row: string): boolean {
  try {
    JSON.parse(row);
    return true;
  } catch {
    return false;
  }
}
