import type { Format } from './format.ts';
import { sameStemAudio } from './parts/audio-link.ts';
import { lineReader } from './parts/lines.ts';
import { isWanted } from './parts/selection.ts';
import { verbatim } from './text/mapped-text.ts';

/** Each line is a segment. */
export const plainText: Format = {
  name: 'text',
  fileNames: /\.(txt|text|nko|lab|fac)$/i,
  open(context) {
    const audio = sameStemAudio(context.path);
    return lineReader((file, line, found) => {
      const { text, source } = verbatim(file, line.start, line.end);
      if (isWanted(context, text)) found.segments.push({ text, source, tier: '', audio, record: line.record });
    });
  },
};
