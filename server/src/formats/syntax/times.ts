import type { TimeSpan } from '../segment.ts';

const DECIMAL = /^\s*-?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?\s*$/i;
const CLOCK = /^\s*(?:(\d+):)?(\d+):(\d+(?:[.,]\d*)?)\s*$/;

/** Reads `75.5`, `75,5`, `01:15.5` or `00:01:15,500`. */
export function parseSeconds(text: string): number | undefined {
  if (DECIMAL.test(text)) return Number(text.replace(',', '.'));
  const [, hours = '0', minutes, seconds] = CLOCK.exec(text) ?? [];
  if (seconds === undefined) return undefined;
  return Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds.replace(',', '.'));
}

/** Times that are missing or run backwards are unknown. */
export function timeSpan(startSeconds: number | undefined, endSeconds: number | undefined): TimeSpan | undefined {
  if (startSeconds === undefined || endSeconds === undefined) return undefined;
  return Number.isFinite(startSeconds) && startSeconds <= endSeconds ? { startSeconds, endSeconds } : undefined;
}
