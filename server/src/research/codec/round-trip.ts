import { semitonesBetween } from '../../acoustic/pitch/semitones.ts';
import { synthesise } from '../../acoustic/synthesiser.ts';
import { getOrAdd } from '../../runtime/collections.ts';
import { median, percent } from '../../runtime/statistics.ts';
import { QUALITIES } from '../../script/timbre.ts';
import { mannerOf, type CodeSyllable } from './codebook.ts';
import type { PlayedSyllable } from './decoder.ts';
import { descriptorsOf, descriptorsOfRecording } from './descriptors.ts';
import { encode, type CodedEvent } from './encoder.ts';
import { eventsOf, type SoundEvent } from './events.ts';

export interface RoundTrip {
  readonly syllables: number;
  /** Syllables that came back as no event or as several. They count as wrong in every slot. */
  readonly miscut: number;
  /** The percentage of syllables that keep vowel, tone and length together. */
  readonly kept: number;
  /** The percentage that is wrong in each slot, of the syllables that state it. */
  readonly errors: Readonly<Record<string, number>>;
}

/** What is lost between a sound and its decoded twin: the median distance in the descriptor of each slot. */
export type Loss = Readonly<Record<'attackMs' | 'centroidCents' | 'sustainDecibels' | 'pitchCents' | 'bodyMs', number>>;

/** A syllable that was played, and what the encoder made of it. */
export type Echo = readonly [sent: CodeSyllable, heard: CodedEvent | undefined];

/** Plays the syllables and encodes the sound. Without a baseline the encoder must find its own. */
export function echoesOf(played: readonly PlayedSyllable[], baselineHz?: number): Echo[] {
  const samples = synthesise(played.flatMap(({ notes }) => notes));
  return pair(played, encode(eventsOf(descriptorsOf(samples)), { baselineHz, timbre: true }).coded);
}

/** For syllables that have been played into a file. */
export async function roundTripOfFile(
  played: readonly PlayedSyllable[],
  path: string,
  baselineHz?: number,
): Promise<RoundTrip> {
  const events = eventsOf(await descriptorsOfRecording({ path }));
  return scoreRoundTrip(pair(played, encode(events, { baselineHz, timbre: true }).coded));
}

/** Gives each event to the syllable that was sounding at its middle. */
function pair(played: readonly PlayedSyllable[], coded: readonly CodedEvent[]): Echo[] {
  let next = 0;
  return played.map(({ syllable, endSeconds }) => {
    const first = next;
    while (coded[next] && (coded[next]!.event.startSeconds + coded[next]!.event.endSeconds) / 2 < endSeconds) next++;
    return [syllable, next - first === 1 ? coded[first] : undefined];
  });
}

export function scoreRoundTrip(echoes: readonly Echo[]): RoundTrip {
  const tallies = new Map<string, { wrong: number; all: number }>();
  let kept = 0;
  for (const [sent, echo] of echoes) {
    const heard = echo?.syllable;
    const slots = heard && slotsOf(heard);
    for (const [slot, value] of Object.entries(slotsOf(sent))) {
      const tally = getOrAdd(tallies, slot, () => ({ wrong: 0, all: 0 }));
      if (value === undefined) continue;
      tally.all++;
      if (slots?.[slot] !== value) tally.wrong++;
    }
    if (sent.vowel === heard?.vowel && sent.tone === heard.tone && sent.length === heard.length) kept++;
  }
  const stated = [...tallies].filter(([, { all }]) => all > 0);
  return {
    syllables: echoes.length,
    miscut: echoes.filter(([, heard]) => !heard).length,
    kept: percent(kept, echoes.length),
    errors: Object.fromEntries(stated.map(([slot, { wrong, all }]) => [slot, percent(wrong, all)])),
  };
}

export function lossOf(pairs: readonly (readonly [original: SoundEvent, decoded: SoundEvent])[]): Loss {
  const typical = (distance: (a: SoundEvent, b: SoundEvent) => number | undefined): number =>
    median(pairs.flatMap(([a, b]) => distance(a, b) ?? []).map(Math.abs)) ?? NaN;
  return {
    attackMs: typical((a, b) => 1000 * (a.attackSeconds - b.attackSeconds)),
    centroidCents: typical((a, b) => 100 * semitonesBetween(a.centroidHz, b.centroidHz)),
    sustainDecibels: typical((a, b) => a.sustainDecibels - b.sustainDecibels),
    pitchCents: typical((a, b) => a.contour && b.contour && 100 * semitonesBetween(a.contour.hertz, b.contour.hertz)),
    bodyMs: typical((a, b) => 1000 * (a.bodySeconds - b.bodySeconds)),
  };
}

/** Only the manner of an onset is sound; which letter of that manner was written is not. */
function slotsOf({ onset, vowel, nasalCoda, tone, length, timbre }: CodeSyllable): Record<string, unknown> {
  const qualities = Object.fromEntries(QUALITIES.map((quality) => [quality, timbre?.[quality]]));
  return { onset: mannerOf(onset), vowel, coda: nasalCoda, tone, length, ...qualities };
}
