import type { TimeSpan } from '../../formats/segment.ts';
import { fitnessOf, isMisspoken, type Fitness } from '../abstention.ts';
import { readAudio, type Excerpt } from '../audio/read.ts';
import { SAMPLE_RATE } from '../audio/samples.ts';
import { FRAMES_PER_SECOND, type FrameSpan } from '../frames.ts';
import { sliceTrack, trackPitch, type PitchTrack } from '../pitch/track.ts';
import { phoneCosts } from './costs.ts';
import { forceAlign, type AlignedWord, type SpokenWord } from './force.ts';
import { spectrumOf } from './spectrum.ts';

/** What is left of a stretch of sound, and the words that are yet to be found in it. */
export interface WindowTask extends Excerpt {
  readonly words: readonly (SpokenWord & { readonly time?: TimeSpan | undefined })[];
  /** The folder of the acoustic models. */
  readonly models: string;
}

export interface WindowResult {
  /** They take up the task's first words, in order. */
  readonly phrases: readonly AlignedPhrase[];
  /** Where the next window starts; undefined if the sound ended in this one. */
  readonly nextSeconds: number | undefined;
}

/** Words of one line that are heard together. All frames count from the start of its own track. */
export interface AlignedPhrase {
  readonly startSeconds: number;
  readonly track: PitchTrack;
  readonly words: readonly PlacedWord[];
}

export interface PlacedWord extends Fitness {
  /** None if the word was not found. */
  readonly syllables: AlignedWord['syllables'];
}

const WINDOW_SECONDS = 40;
/** Words are sure only well before the end of a window, where what follows has had its say. */
const SURE_FRAMES = 32 * FRAMES_PER_SECOND;
/** Recognisers' word times are out by about this much. */
const TIME_SLACK_SECONDS = 0.15;
/** The register model learned from sentences no longer than this. */
const MOST_PHRASE_SYLLABLES = 24;
const PHRASE_MARGIN_FRAMES = 12;

/** Aligns as many of the words as are spoken in the first window, so that any length of sound costs little memory. */
export async function alignWindow({ recording, span, words, models }: WindowTask): Promise<WindowResult> {
  const { startSeconds } = span;
  const endSeconds = Math.min(span.endSeconds, startSeconds + WINDOW_SECONDS);
  const samples = await readAudio(recording, { startSeconds, endSeconds });
  const isLast = endSeconds === span.endSeconds || samples.length < WINDOW_SECONDS * SAMPLE_RATE - 1;

  const frameAt = (seconds: number): number => (seconds - startSeconds) * FRAMES_PER_SECOND;
  const bounded = words.map(({ time, ...word }) => ({
    ...word,
    within: time && {
      start: frameAt(time.startSeconds - TIME_SLACK_SECONDS),
      end: frameAt(time.endSeconds + TIME_SLACK_SECONDS),
    },
  }));
  const reached = forceAlign(bounded, await phoneCosts(spectrumOf(samples), models), isLast ? 'closed' : 'open');
  const track = trackPitch(samples);
  const lines = linesOf(isLast ? reached : reached.slice(0, sureCount(reached, words)), words).map((line) => {
    const found = line.filter((word) => word !== undefined);
    return { length: line.length, found, fitness: fitnessOf(found, track) };
  });
  // Lines that do not fit may have been forced onto music or other talk, with their own sound yet to come.
  const kept = isLast ? lines : lines.slice(0, 1 + lines.findLastIndex(({ fitness }) => fitness.trust > 0));

  const phrases = kept.flatMap(({ length, found, fitness }) => {
    if (found.length > 0) return splitAtPauses(found).map((part) => phraseOf(part, fitness, track, startSeconds));
    const missing = Array.from({ length }, () => ({ syllables: [], ...fitness }));
    return { startSeconds, track: sliceTrack(track, { start: 0, end: 0 }), words: missing };
  });
  const nextFrame = kept.at(-1)?.found.at(-1)?.end ?? SURE_FRAMES / 2;
  return { phrases, nextSeconds: isLast ? undefined : startSeconds + nextFrame / FRAMES_PER_SECOND };
}

/** How many words to keep: up to the end of a line if one ends in the sure part, or else all that lie there. */
function sureCount(aligned: readonly (AlignedWord | undefined)[], words: readonly SpokenWord[]): number {
  const isSure = (word: AlignedWord | undefined): boolean => word !== undefined && word.end <= SURE_FRAMES;
  const lineEnd = aligned.findLastIndex((word, index) => isSure(word) && words[index + 1]?.follows === 'line');
  const isLate = (aligned[lineEnd]?.end ?? 0) > SURE_FRAMES / 2;
  const last = aligned.findLastIndex(isSure);
  // A line that has only just begun is better heard whole in the next window.
  if (lineEnd < 0 && (aligned.find((word) => word)?.start ?? 0) > SURE_FRAMES / 2) return 0;
  return 1 + (isLate ? lineEnd : last);
}

function linesOf<Word>(aligned: readonly Word[], words: readonly SpokenWord[]): Word[][] {
  const starts = [...aligned.keys()].filter((index) => index === 0 || words[index]!.follows === 'line');
  return starts.map((start, line) => aligned.slice(start, starts[line + 1]));
}

function splitAtPauses(words: readonly AlignedWord[]): (readonly AlignedWord[])[] {
  const syllables = words.reduce((count, word) => count + word.syllables.length, 0);
  if (syllables <= MOST_PHRASE_SYLLABLES || words.length === 1) return [words];
  // Of like pauses, the one nearest the middle wins.
  const merits = words
    .slice(1)
    .map((word, index) => word.start - words[index]!.end - Math.abs(index + 1 - words.length / 2));
  const cut = 1 + merits.indexOf(Math.max(...merits));
  return [...splitAtPauses(words.slice(0, cut)), ...splitAtPauses(words.slice(cut))];
}

function phraseOf(
  words: readonly AlignedWord[],
  { flaw, trust }: Fitness,
  track: PitchTrack,
  trackSeconds: number,
): AlignedPhrase {
  const first = Math.max(0, words[0]!.start - PHRASE_MARGIN_FRAMES);
  const moved = ({ start, end }: FrameSpan): FrameSpan => ({ start: start - first, end: end - first });
  return {
    startSeconds: trackSeconds + first / FRAMES_PER_SECOND,
    track: sliceTrack(track, { start: first, end: words.at(-1)!.end + PHRASE_MARGIN_FRAMES }),
    words: words.map((word) => ({
      syllables: word.syllables.map((syllable) => ({ ...moved(syllable), vowel: moved(syllable.vowel) })),
      flaw: flaw ?? (isMisspoken(word) ? 'mismatch' : undefined),
      trust,
    })),
  };
}
