import type { HeardSyllable } from '../../../acoustic/heard.ts';
import { opennessOf } from '../../../prior/prior.ts';
import { UserError } from '../../../runtime/errors.ts';
import { tonesOf } from '../../../script/marking.ts';
import { registerOf, toneMarkOf, type ToneShape } from '../../../script/tones.ts';
import { align } from '../../../service/audio/alignment.ts';
import type { Document } from '../../../service/document/document.ts';
import { Abstentions } from '../../../service/audio/hearing.ts';
import { passageOf } from '../../../service/document/predict.ts';
import type { Observer } from '../token.ts';
import type { Label } from './labels.ts';

/** A label for each spoken vowel of a toned N'Ko transcript, at the time where the aligner finds it. */
export async function transcriptLabels(document: Document, observer: Observer): Promise<Label[]> {
  const onProgress = (fractionDone: number): void => {
    observer.progress(`Aligning ${document.path}`, fractionDone);
  };
  const labels: Label[] = [];
  const misses = new Abstentions();
  for (const { segment, words } of await align(document, { onProgress })) {
    const isOpen = opennessOf(passageOf(document, segment));
    for (const word of words) {
      const { text, index, syllables, phrase, abstention } = word;
      if (abstention) misses.add(abstention);
      if (abstention || !phrase) observer.dropped('unaligned', syllables.length || tonesOf(text).length);
      else if (isOpen(index)) observer.dropped('untoned', syllables.length);
      else {
        const audio = { paths: [phrase.recording.path], stems: [], channel: phrase.recording.channel };
        const { line } = document.piece.lines.positionOf(segment.source.rangeOf({ start: 0, end: 0 }).start);
        for (const syllable of syllables.filter(({ toneIndices }) => toneIndices.length > 0)) {
          labels.push({
            tone: shapeOf(text, syllable),
            audio,
            time: syllable.vowelTime,
            speaker: segment.speaker,
            line,
          });
        }
      }
    }
  }
  const unavailable = misses.list().find(({ reason }) => reason === 'unavailable');
  if (unavailable) observer.failed(new UserError(`${document.path}: ${unavailable.message}`));
  return labels;
}

/** An unmarked vowel is high, and one that gbarali hides is level. */
function shapeOf(word: string, { toneIndices, isHidden }: HeardSyllable): ToneShape {
  const tone = toneIndices.map((index) => tonesOf(word)[index]).findLast(Boolean) ?? '';
  return (isHidden ? undefined : toneMarkOf(tone)?.shape) ?? registerOf(tone);
}
