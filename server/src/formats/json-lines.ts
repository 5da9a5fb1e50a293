import { t } from '@vscode/l10n';
import { Findings } from './findings.ts';
import type { ReadContext, Reader } from './format.ts';
import { open as openDocument } from './json.ts';
import { parseJson } from './syntax/json-events.ts';
import { byLines, forEachLine, wholeLines } from './syntax/lines.ts';
import { JsonFile, JsonRecord } from './transcript/json-records.ts';

/** One JSON document over many lines, saved under the wrong name. */
const INDENTED_DOCUMENT = /^\s*(\[|\{(?=\s*"))[ \t]*[\r\n]/;

const NKO_OR_ITS_ESCAPE = /[\u07C0-\u07FF]|\\u07[c-f]/i;

/** JSON Lines, as in NeMo manifests and Hugging Face's `metadata.jsonl`: one record on each line. */
export function open(context: ReadContext, head: string): Reader {
  if (INDENTED_DOCUMENT.test(head)) return openDocument(context);
  return {
    read(file) {
      const found = new Findings();
      const json = new JsonFile(context, file);
      forEachLine(file, (line) => {
        const row = file.slice(line.start, line.end);
        if (row === '' || (!context.anyScript && !NKO_OR_ITS_ESCAPE.test(row) && isJson(row))) return;
        const { listener: record, fault } = parseJson(file, line, () => new JsonRecord(json, line.record));
        if (fault) found.fault('row', { start: fault.start, end: line.end }, fault.message);
        else record.addTo(found);
      });
      if (file.includes('"text_filepath"')) {
        found.remark = t('The files under "text_filepath" are read only if they, or their folder, are named too.');
      }
      return found.toReading();
    },
    wholeRecords: wholeLines,
    cutting: byLines,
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
