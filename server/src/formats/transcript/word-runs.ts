import type { Span } from '../../script/span.ts';
import type { Unit } from '../findings.ts';
import type { ReadContext } from '../format.ts';
import { joinWords } from '../mapping/mapped-text.ts';
import type { TimeSpan } from '../segment.ts';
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
 * are joined, so that they are each other's context.
 */
export function segmentsOfTier(context: ReadContext, items: readonly Unit[]): Unit[] {
  if (!items.some((item) => isWanted(context, item.text))) return [];
  const units = isWordTier(items) ? runsOf(items).map(joinRun) : items;
  return units.flatMap((unit) => wantedUnit(context, unit) ?? []);
}

export function wantedUnit(context: ReadContext, unit: Unit): Unit | undefined {
  const mapped = wantedText(context, unit);
  if (mapped === undefined) return undefined;
  return mapped === unit ? unit : { ...unit, text: mapped.text, source: mapped.source, timedSpans: undefined };
}

function isWordTier(items: readonly Unit[]): boolean {
  const filled = items.filter((item) => /\S/.test(item.text));
  const phrases = filled.filter((item) => SEVERAL_WORDS.test(item.text));
  return filled.length - phrases.length >= ONE_WORD_SHARE * filled.length;
}

function runsOf(items: readonly Unit[]): Unit[][] {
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

function joinRun(run: readonly Unit[]): Unit {
  if (run.length === 1) return run[0]!;
  const timedSpans: (Span & TimeSpan)[] = [];
  let start = 0;
  run.forEach((unit, index) => {
    const end = start + unit.text.trim().length;
    if (unit.time) {
      const from = index > 0 && shareTime(run[index - 1]!, unit) ? timedSpans.pop()!.start : start;
      timedSpans.push({ start: from, end, startSeconds: unit.time.startSeconds, endSeconds: unit.time.endSeconds });
    }
    start = end + 1;
  });
  return {
    ...run[0]!,
    ...joinWords(run),
    time: timeSpan(run[0]!.time?.startSeconds, run.at(-1)!.time?.endSeconds),
    record: run[0]!.record && { start: run[0]!.record.start, end: run.at(-1)!.record!.end },
    timedSpans: timedSpans.length > 0 ? timedSpans : undefined,
  };
}
