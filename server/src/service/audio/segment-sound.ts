import type { Abstention } from '../../acoustic/abstention.ts';
import type { Recording } from '../../acoustic/audio/read.ts';
import { FRAMES_PER_SECOND } from '../../acoustic/frames.ts';
import { timeAcross, type HeardWord } from '../../acoustic/heard.ts';
import { runAcoustic } from '../../acoustic/pool.ts';
import type { SpokenPhrase } from '../../acoustic/register/estimator.ts';
import type { Segment, TimeSpan } from '../../formats/segment.ts';
import { fuse, fusionWeightOf, type FusedSpelling } from '../../resolution/fusion.ts';
import type { Document, DocumentWord } from '../document/document.ts';
import { guessSegment, type Guess } from '../restoring/guess.ts';
import { hear } from './hearing.ts';

/** The evidence of the sound about one segment, laid out to be shown. */
export interface SegmentSound {
  /** Absent if no word was found; the words then say why. */
  readonly speech?: SegmentSpeech;
  /** By word index; a word with no vowel has no entry. */
  readonly words: ReadonlyMap<number, WordSound>;
}

export interface SegmentSpeech {
  readonly recording: Recording;
  /** A little more than the words take. */
  readonly time: TimeSpan;
  /** From the start of `time`, `FRAMES_PER_SECOND` to the second; 0 where unvoiced. */
  readonly pitchHz: Float32Array;
  readonly baselineHz: number | undefined;
}

export interface WordSound {
  readonly word: DocumentWord;
  /** Undefined if the word was not found. */
  readonly time: TimeSpan | undefined;
  readonly syllables: readonly SyllableSound[];
  /** Best first; none if the sound abstains. */
  readonly spellings: readonly FusedSpelling[];
  readonly abstention: Abstention | undefined;
}

export interface SyllableSound {
  /** Its part of the word, which for a vowel that gbarali hides is a bare consonant. */
  readonly text: string;
  readonly time: TimeSpan;
  readonly vowelTime: TimeSpan;
  /** That it starts high, from the sound alone. */
  readonly highProbability: number;
}

/** Far above a sentence, and small enough to pass to a webview. */
const LONGEST_CLIP_SECONDS = 120;

/** Hears every word of a segment, typed or not. Asking again costs little until its letters or its sound change. */
export async function segmentSound(document: Document, segment: Segment, signal?: AbortSignal): Promise<SegmentSound> {
  const heard: HeardWord[] = [];
  const [guesses] = await Promise.all([
    guessSegment(document, segment, signal),
    hear(document, [segment], { signal }, (word) => heard.push(word)),
  ]);
  const weight = fusionWeightOf(document.prior);
  const words = new Map(heard.map((word) => [word.index, wordSound(word, guesses[word.index]!, weight)]));
  const phrases = [...new Set(heard.flatMap(({ phrase }) => phrase ?? []))];
  return phrases.length > 0 ? { speech: speechOf(phrases), words } : { words };
}

/** One value for each frame of a span; 0 where it is unvoiced or lies outside the speech. */
export function pitchDuring({ pitchHz, time }: SegmentSpeech, { startSeconds, endSeconds }: TimeSpan): number[] {
  const first = Math.round((startSeconds - time.startSeconds) * FRAMES_PER_SECOND);
  const length = Math.round((endSeconds - startSeconds) * FRAMES_PER_SECOND);
  return Array.from({ length }, (_, frame) => pitchHz[first + frame] ?? 0);
}

/** The bytes of a WAV file that holds a span of a recording, or the first two minutes of a longer one. */
export function clipOf(recording: Recording, { startSeconds, endSeconds }: TimeSpan): Promise<Uint8Array> {
  const span = { startSeconds, endSeconds: Math.min(endSeconds, startSeconds + LONGEST_CLIP_SECONDS) };
  return runAcoustic('clipAsWav', { recording, span });
}

function wordSound({ syllables, abstention }: HeardWord, { word, prediction }: Guess, weight: number): WordSound {
  return {
    word,
    time: timeAcross(syllables),
    syllables: syllables.map(({ start, end, time, vowelTime, evidence }) => {
      return {
        text: word.text.slice(start, end),
        time,
        vowelTime,
        highProbability: 1 / (1 + Math.exp(-evidence.high)),
      };
    }),
    spellings: abstention ? [] : fuse(prediction.spellings, syllables, weight),
    abstention,
  };
}

function speechOf(phrases: readonly SpokenPhrase[]): SegmentSpeech {
  const { recording, startSeconds, baselineHz } = phrases[0]!;
  const offsetOf = (phrase: SpokenPhrase): number =>
    Math.round((phrase.startSeconds - startSeconds) * FRAMES_PER_SECOND);
  const pitchHz = new Float32Array(Math.max(...phrases.map((phrase) => offsetOf(phrase) + phrase.track.hertz.length)));
  for (const phrase of phrases) pitchHz.set(phrase.track.hertz, offsetOf(phrase));
  const time = { startSeconds, endSeconds: startSeconds + pitchHz.length / FRAMES_PER_SECOND };
  return { recording, time, pitchHz, baselineHz };
}
