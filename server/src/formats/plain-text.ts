import type { ReadContext, Reader } from './format.ts';
import { LITERAL, verbatim } from './mapping/mapped-text.ts';
import { byLines, lineReader } from './syntax/lines.ts';
import { sameStemAudio } from './transcript/audio-link.ts';
import { wantedText } from './transcript/selection.ts';

/** Plain text: each line is a segment. */
export function open(context: ReadContext): Reader {
  const audio = sameStemAudio(context.path);
  const reader = lineReader((file, { start, end, record }, found) => {
    const line = wantedText(context, verbatim(file, start, end, LITERAL));
    if (line) found.segments.push({ text: line.text, source: line.source, tier: '', audio, record });
  });
  return { ...reader, cutting: byLines };
}
