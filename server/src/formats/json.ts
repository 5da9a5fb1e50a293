import { Findings } from './findings.ts';
import type { ReadContext, Reader } from './format.ts';
import { parseJson } from './syntax/json-events.ts';
import { JsonFile, JsonRecord } from './transcript/json-records.ts';

/** One JSON document of any shape, such as Whisper writes. */
export function open(context: ReadContext): Reader {
  return {
    read(file) {
      const found = new Findings();
      const json = new JsonFile(context, file);
      const { listener: record, fault } = parseJson(file, { start: 0, end: file.length }, () => new JsonRecord(json));
      if (fault) found.fault('file', fault, fault.message);
      record.addTo(found);
      return found.toReading();
    },
  };
}
