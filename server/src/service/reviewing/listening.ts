import type { Recording } from '../../acoustic/audio/read.ts';
import { medianHz } from '../../acoustic/pitch/semitones.ts';
import type { TimeSpan } from '../../formats/segment.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { recordingOf } from '../audio/hearing.ts';
import { pitchDuring, segmentSound, type SyllableSound } from '../audio/segment-sound.ts';

/** A longer segment is shown in windows of this length, which overlap by half so that no word is cut. */
const WINDOW_SECONDS = 60;

/** The sound around one word, to be drawn and played. */
export interface Listening {
  /** Absent where there is nothing to play. */
  readonly excerpt?: Excerpt | undefined;
  /** How likely each spelling of the word is by the sound alone. */
  readonly spellings: readonly { readonly text: string; readonly probability: number }[];
  /** Why the sound says nothing of the word. */
  readonly abstention?: string | undefined;
}

export interface Excerpt {
  readonly recording: Recording;
  readonly time: TimeSpan;
  /** Evenly spaced across `time`; 0 where unvoiced. Like the rest, it is empty where the words were not found. */
  readonly pitchHz: readonly number[];
  readonly baselineHz?: number | undefined;
  readonly syllables: readonly ExcerptSyllable[];
}

export interface ExcerptSyllable extends Pick<SyllableSound, 'text' | 'time'> {
  /** Which word of the segment it belongs to. */
  readonly index: number;
}

/** Undefined for a segment without a recording. */
export async function listenTo(document: Document, word: DocumentWord): Promise<Listening | undefined> {
  const { segment } = word;
  const recording = recordingOf(document, segment);
  if (!recording) return undefined;

  const { speech, words } = await segmentSound(document, segment);
  const heard = words.get(word.index);
  const listening = {
    spellings: heard?.spellings.map(({ text, soundProbability }) => ({ text, probability: soundProbability })) ?? [],
    abstention: heard?.abstention?.message,
  };
  const found = [...words].filter(([, { abstention }]) => !abstention || abstention.reason === 'flat');
  // A person may well make out what the aligner cannot.
  if (!speech || found.length === 0) {
    const isPlayable = segment.time !== undefined && heard?.abstention?.reason !== 'unavailable';
    const time = isPlayable ? windowOf(segment.time, 0) : undefined;
    return { ...listening, excerpt: time && { recording, time, pitchHz: [], syllables: [] } };
  }

  const time = windowOf(speech.time, heard?.time?.startSeconds ?? 0);
  const syllables = found
    .flatMap(([index, { syllables }]) => syllables.map(({ text, time }) => ({ index, text, time })))
    .filter(
      (syllable) => syllable.time.startSeconds >= time.startSeconds && syllable.time.endSeconds <= time.endSeconds,
    );
  // A recording of one short sentence has no baseline but that sentence's own.
  const baselineHz = speech.baselineHz ?? medianHz(speech.pitchHz);
  const pitchHz = pitchDuring(speech, time).map((hertz) => Math.round(10 * hertz) / 10);
  return { ...listening, excerpt: { recording, time, pitchHz, baselineHz, syllables } };
}

function windowOf({ startSeconds, endSeconds }: TimeSpan, atSeconds: number): TimeSpan {
  if (endSeconds - startSeconds <= WINDOW_SECONDS) return { startSeconds, endSeconds };
  const step = WINDOW_SECONDS / 2;
  const start = startSeconds + step * Math.max(0, Math.floor((atSeconds - startSeconds) / step - 0.5));
  return { startSeconds: start, endSeconds: Math.min(endSeconds, start + WINDOW_SECONDS) };
}
