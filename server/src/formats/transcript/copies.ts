// Whisper writes its text three times over: whole, by segment and by word. Manifests keep `text` beside
// `normalized_text`.

import type { Findings, Unit } from '../findings.ts';
import type { ReadContext } from '../format.ts';
import { sliceText } from '../mapping/mapped-text.ts';
import type { Field } from './fields.ts';
import { twinsAcrossCopies } from './twins.ts';
import { wantedUnits } from './word-runs.ts';

/** Spaces, punctuation and signs of silence, which come and go as words are joined. Letters fail at once. */
const BETWEEN_WORDS = /(?=[^\u07C0-\u07F5])(?:(?<!\S)[^\s\u07C0-\u07FF]+(?!\S)|[\s\p{P}])/gu;

/** How far past its expected place a repeated text is looked for. */
const MAX_DRIFT = 2000;

/** Returns all segments of a record, with those that only repeat others marked, and notes their twins. */
export function relateCopies(context: ReadContext, texts: ReadonlyMap<Field, Unit[]>, found: Findings): Unit[] {
  const transcripts = [...texts].filter(([field]) => field.isTranscript || field.isWords);
  if (transcripts.length < 2) return [...texts.values()].flat();
  // Segments are the best context: words are joined by guesswork, and the whole text is too long to align.
  const [field, original] = transcripts.reduce((best, next) => (rank(...next) > rank(...best) ? next : best));
  const related = new Map(texts);
  for (const [other, units] of transcripts) {
    if (other.isWords && other !== field) related.set(other, markRepeats(units, original));
    else if (units.length === 1 && depthOf(other) < depthOf(field)) {
      related.set(other, wantedUnits(context, cutWhole(units[0]!, original)));
    }
  }
  const copies = transcripts.filter(([other]) => other !== field).map(([other]) => related.get(other)!);
  found.addTwins(() => twinsAcrossCopies(original, copies));
  return [...related.values()].flat();
}

function rank(field: Field, units: readonly Unit[]): number {
  return field.isWords ? 0 : units.length + depthOf(field);
}

function depthOf(field: Field): number {
  return field.name.split('.').length;
}

/** A run of words is a copy if the segments have it to the mark. Where they differ, both are reported. */
function markRepeats(runs: readonly Unit[], segments: readonly Unit[]): Unit[] {
  // Mostly a run is a whole segment even to its spaces, and taking those out is slow.
  const byStart = new Map(segments.map((segment) => [segment.time?.startSeconds, segment]));
  const unmatched = new Set(segments);
  const differing = runs.filter(({ text, time }) => {
    const segment = byStart.get(time?.startSeconds);
    return !(segment?.text.trim() === text.trim() && unmatched.delete(segment));
  });
  const nkoOf = ({ text }: Unit): string => text.replace(BETWEEN_WORDS, '');
  const places = placesOf(differing.map(nkoOf), Array.from(unmatched, nkoOf).join(''));
  const originals = new Set(differing.filter((_, index) => places[index] === undefined));
  return runs.map((run) => (originals.has(run) ? run : { ...run, isCopy: true }));
}

/** Cuts the whole text into copies of the segments, and the stretches that no segment has. */
function cutWhole(whole: Unit, segments: readonly Unit[]): Unit[] {
  const texts = segments.map((segment) => segment.text.trim());
  const isInsideWord = (offset: number): boolean =>
    /^\S\S$/.test(whole.text.slice(Math.max(offset - 1, 0), offset + 1));
  const parts: Unit[] = [];
  let cut = 0;
  const cutAt = (end: number, original?: Unit): void => {
    if (/\S/.test(whole.text.slice(cut, end))) {
      const { text, source } = sliceText(whole, cut, end);
      const { tier, speaker, audio, record } = whole;
      parts.push({ text, source, tier, time: (original ?? whole).time, speaker, audio, record, isCopy: !!original });
    }
    cut = end;
  };
  placesOf(texts, whole.text).forEach((start, index) => {
    const end = (start ?? 0) + texts[index]!.length;
    if (start === undefined || (start > 0 && isInsideWord(start)) || isInsideWord(end)) return;
    cutAt(start);
    cutAt(end, segments[index]);
  });
  cutAt(whole.text.length);
  return parts;
}

/** Where each of some texts stands in a longer one that has most of them, in order. */
function placesOf(parts: readonly string[], whole: string): (number | undefined)[] {
  let taken = 0;
  let expected = 0;
  return parts.map((part) => {
    const from = Math.max(taken, expected - MAX_DRIFT);
    const index = whole.slice(from, expected + part.length + MAX_DRIFT).indexOf(part);
    if (index < 0) {
      expected += part.length;
      return undefined;
    }
    expected = taken = from + index + part.length;
    return from + index;
  });
}
