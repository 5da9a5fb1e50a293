import { t } from '@vscode/l10n';
import * as v from 'valibot';
import { GATE_STATES } from '../resolution/gate.ts';
import { formatVersion, parseStoredJson } from '../runtime/json.ts';
import type { ReviewRecord } from './record.ts';

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const word = { index: count, spelling: v.string() };

const entry = v.variant('status', [
  v.object({ ...word, status: v.literal('pending'), state: v.picklist(GATE_STATES), probability: v.number() }),
  v.object({ ...word, status: v.literal('confirmed') }),
  v.object({ ...word, status: v.literal('bare') }),
]);

const reviewFile = v.object({
  format: v.literal('nko-review', () => t('not a review file')),
  version: formatVersion(1),
  segments: v.array(
    v.object({
      line: count,
      tier: v.string(),
      letters: v.string(),
      marks: v.optional(count),
      occurrence: count,
      follows: count,
      precedes: count,
      words: v.array(entry),
    }),
  ),
});

export function parseReviewFile(text: string, path: string): ReviewRecord[] {
  return parseStoredJson(reviewFile, text, path).segments;
}
