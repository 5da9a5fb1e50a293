import { statSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import type { Abstention } from '../../acoustic/abstention.ts';
import { findRecording } from '../../acoustic/audio/find.ts';
import type { Recording } from '../../acoustic/audio/read.ts';
import type { HeardWord } from '../../acoustic/heard.ts';
import { listen, type Listening } from '../../acoustic/listen.ts';
import { earNamed, type Ear } from '../../acoustic/register/estimator.ts';
import { readText } from '../../files/read.ts';
import type { AudioLink, Segment } from '../../formats/segment.ts';
import type { Habits } from '../../prior/prior.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { UserError } from '../../runtime/errors.ts';
import type { Document } from '../document/document.ts';
import type { Guess } from '../restoring/guess.ts';
import type { Work } from '../document/predict.ts';
import type { Workspace } from '../workspace.ts';

export interface HearingOptions extends Work {
  /** How the text is spoken; by default, as the prior says. */
  readonly habits?: Habits | undefined;
}

export interface Hearing {
  /** For how many words the sound was evidence. */
  readonly heardWords: number;
  readonly abstentions: Abstentions;
}

/** Hands over each guess with what the sound says of its word. */
export async function hearGuesses(
  document: Document,
  guesses: readonly Guess[],
  work: Work,
  onHeard: (guess: Guess, heard: HeardWord) => void,
): Promise<Hearing> {
  const bySegment = new Map<Segment, Map<number, Guess>>();
  for (const guess of guesses)
    getOrAdd(bySegment, guess.word.segment, () => new Map<number, Guess>()).set(guess.word.index, guess);
  const abstentions = new Abstentions();
  let heardWords = 0;
  await hear(document, bySegment.keys(), work, (heard) => {
    const guess = bySegment.get(heard.segment)!.get(heard.index);
    if (!guess) return;
    if (heard.abstention) abstentions.add(heard.abstention);
    else heardWords++;
    onHeard(guess, heard);
  });
  return { heardWords, abstentions };
}

/** Hands over what the sound says of each word of these segments, in no set order. Words with no vowel are left out. */
export async function hear(
  document: Document,
  segments: Iterable<Segment>,
  { signal, onProgress, habits = document.prior.habits }: HearingOptions,
  onHeard: (word: HeardWord) => void,
): Promise<void> {
  const wanted = new Set(segments);
  const total = [...wanted].reduce((count, segment) => count + document.analysisOf(segment).words.length, 0);
  let done = 0;
  const listening = {
    segments: document.segments.filter((segment) => !segment.isCopy || wanted.has(segment)),
    wanted,
    link: userLinkOf(document),
    habits,
    baselinesHz: document.prior.acoustics?.baselinesHz,
    signal,
  };
  await listen({ ...listening, ear: await earFor(document.settings.acoustic, listening) }, (words) => {
    words.forEach(onHeard);
    done += words.length;
    if (words.length > 0) onProgress?.(done / total);
  });
}

/** Whether a segment's recording can be found. It is not opened. */
export function hasRecording(document: Document, segment: Segment): boolean {
  return recordingOf(document, segment) !== undefined;
}

export function recordingOf(document: Document, segment: Segment): Recording | undefined {
  try {
    return findRecording(userLinkOf(document) ?? segment.audio);
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

/** The segments whose recordings can be found, without copies. */
export function recordedSegments(document: Document): Segment[] {
  const found = new Map<AudioLink | undefined, boolean>();
  return document.segments.filter(
    (segment) => !segment.isCopy && getOrAdd(found, segment.audio, () => hasRecording(document, segment)),
  );
}

/** Remembers in `.nko.json` which recording goes with a transcript. */
export function linkRecording(workspace: Workspace, transcript: string, recording: string): Promise<void> {
  const folder = dirname(workspace.settingsPathOf(transcript));
  const portable = (path: string): string => relative(folder, path).replaceAll(sep, '/');
  return workspace.changeSetting(transcript, ['audio', portable(transcript)], portable(recording));
}

/** For how many words the sound abstained, once for each reason. Of many unreadable recordings, the first is named. */
export class Abstentions {
  readonly #byReason = new Map<Abstention['reason'], Abstention & { words: number }>();

  add(abstention: Abstention, words = 1): void {
    const earlier = this.#byReason.get(abstention.reason) ?? { ...abstention, words: 0 };
    this.#byReason.set(abstention.reason, { ...earlier, words: earlier.words + words });
  }

  /** The commonest first. */
  list(): (Abstention & { readonly words: number })[] {
    return [...this.#byReason.values()].sort((a, b) => b.words - a.words);
  }
}

/** A file is a probe, which takes the place of the built-in register model. */
async function earFor(name: string, listening: Omit<Listening, 'ear'>): Promise<Ear> {
  if (!isAbsolute(name) || !statSync(name, { throwIfNoEntry: false })?.isFile()) return earNamed(name);
  const { probeEar } = await import('../../acoustic/probe/ear.ts');
  return probeEar(readText(name).text, name, listening);
}

function userLinkOf({ path, settings }: Document): AudioLink | undefined {
  const recording = settings.audio.get(resolve(path));
  return recording === undefined ? undefined : { paths: [recording], stems: [] };
}
