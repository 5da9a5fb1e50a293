import { Findings } from './findings.ts';
import type { ReadContext, Reader } from './format.ts';
import { parseJson } from './syntax/json-tree.ts';
import { JsonRecords } from './transcript/json-records.ts';

/** One JSON document of any shape, such as Whisper writes. */
export function open(context: ReadContext): Reader {
  return {
    read(file) {
      const found = new Findings();
      const { value, fault } = parseJson(file, { start: 0, end: file.length });
      if (fault) found.fault('file', fault, fault.message);
      new JsonRecords(context, file).add(value, found);
      return found.toReading();
    },
  };
}
