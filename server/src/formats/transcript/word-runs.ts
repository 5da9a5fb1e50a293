import type { Unit } from '../findings.ts';
import type { ReadContext } from '../format.ts';
import { joinWords } from '../mapping/mapped-text.ts';
import type { PieceMap } from '../mapping/piece-map.ts';
import type { TimedSpan } from '../segment.ts';
import { timeSpan } from '../syntax/times.ts';
import { isWanted, wantedText } from './selection.ts';

/** A word tier may hold a few longer items, such as names. */
const ONE_WORD_SHARE = 0.8;
const SEVERAL_WORDS = /[\p{L}\p{M}]\s+\p{L}/u;

/** What aligners and annotators write for silence or noise. */
export const SILENCE = /^(sil|sp|spn|<[ -~]*>|\[[ -~]*\]|\{[ -~]*\}|[#_*])$/i;
const SENTENCE_END = /[.!?\u061F\u07F9]$/;

const LONG_PAUSE_SECONDS = 1;
const BREATH_SECONDS = 0.15;
/** A run of this many words ends at the next breath or full stop, and at `MAX_WORDS` wherever it is. */
const ENOUGH_WORDS = 40;
const MAX_WORDS = 120;

/**
 * The segments of a tier's items, given in spoken order and in any script. Where each item is one word, neighbours
 * are joined, so that they are each other's context. For a part of a tier, `areWords` says whether that is so.
 */
export function segmentsOfTier(context: ReadContext, items: readonly Unit[], areWords?: boolean): Unit[] {
  if (!items.some((item) => isWanted(context, item.text))) return [];
  const units = (areWords ?? isWordTier(items)) ? runsOf(items).map(joinRun) : items;
  return wantedUnits(context, units);
}

export function wantedUnits(context: ReadContext, units: readonly Unit[]): Unit[] {
  return units.map((unit) => wantedUnit(context, unit)).filter((unit) => unit !== undefined);
}

export function wantedUnit(context: ReadContext, unit: Unit): Unit | undefined {
  const mapped = wantedText(context, unit);
  if (mapped === undefined) return undefined;
  return mapped === unit ? unit : { ...unit, text: mapped.text, source: mapped.source, timedSpans: undefined };
}

export function isWordTier(items: readonly Unit[]): boolean {
  let filled = 0;
  let phrases = 0;
  for (const { text } of items) {
    if (/\S/.test(text)) filled++;
    // The first test is much the faster.
    if (/\S\s+\S/.test(text) && SEVERAL_WORDS.test(text)) phrases++;
  }
  return filled - phrases >= ONE_WORD_SHARE * filled;
}

export function runsOf(items: readonly Unit[]): Unit[][] {
  const runs: Unit[][] = [];
  for (const item of items) {
    const text = item.text.trim();
    if (text === '' || SILENCE.test(text)) continue;
    const run = runs.at(-1);
    if (run && continues(run, item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

function continues(run: readonly Unit[], next: Unit): boolean {
  const last = run.at(-1)!;
  if (last.speaker !== next.speaker || last.audio !== next.audio || last.isReadOnly !== next.isReadOnly) return false;
  if (run.length >= MAX_WORDS) return false;
  if (shareTime(last, next)) return true;
  // Words that share a time are the parts of one phrase, and that phrase is over.
  if (run.length > 1 && shareTime(run.at(-2)!, last)) return false;
  if (last.time && next.time && next.time.startSeconds < last.time.startSeconds) return false;
  const pause = last.time && next.time ? next.time.startSeconds - last.time.endSeconds : 0;
  if (run.length < ENOUGH_WORDS) return pause <= LONG_PAUSE_SECONDS;
  return pause < BREATH_SECONDS && !SENTENCE_END.test(last.text.trimEnd());
}

function shareTime({ time: a }: Unit, { time: b }: Unit): boolean {
  return a !== undefined && a.startSeconds === b?.startSeconds && a.endSeconds === b.endSeconds;
}

/** A run keeps only its words' maps and bare numbers, since a file may hold a million words. */
function joinRun(run: readonly Unit[]): Unit {
  const first = run[0]!;
  const last = run.at(-1)!;
  if (run.length === 1) return first;
  const words = run.map((unit) => unit.source);
  const starts = run.map((unit) => unit.time?.startSeconds ?? NaN);
  const ends = run.map((unit) => unit.time?.endSeconds ?? NaN);
  const timedSpans = (): TimedSpan[] => timedSpansOf(words, starts, ends);
  const { text, source } = joinWords(words);
  const { tier, speaker, audio, isReadOnly } = first;
  const time = timeSpan(first.time?.startSeconds, last.time?.endSeconds);
  const record = first.record && { start: first.record.start, end: last.record!.end };
  return { text, source, tier, time, timedSpans, speaker, audio, record, isReadOnly };
}

/** Neighbours that share a time are one span. */
function timedSpansOf(words: readonly PieceMap[], starts: readonly number[], ends: readonly number[]): TimedSpan[] {
  const spans: TimedSpan[] = [];
  let start = 0;
  words.forEach(({ text }, index) => {
    const end = start + text.trim().length;
    const time = timeSpan(starts[index], ends[index]);
    const isShared = starts[index] === starts[index - 1] && ends[index] === ends[index - 1];
    if (time) spans.push({ start: isShared ? spans.pop()!.start : start, end, ...time });
    start = end + 1;
  });
  return spans;
}
