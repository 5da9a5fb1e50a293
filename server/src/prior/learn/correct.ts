import { getOrAdd } from '../../runtime/collections.ts';
import { readingsIn } from '../lexicon/readings.ts';
import { StringTable } from '../lexicon/string-table.ts';
import type { SentenceScores } from '../network/tone-network.ts';
import { familiarityOf } from '../network/word-features.ts';
import { LOGITS_PER_SLOT, TONE_COUNT } from '../predict/chain.ts';
import type { SharedCorrections } from '../predict/model.ts';
import type { Sentence } from '../predict/sentence.ts';
import type { Habits } from '../prior.ts';
import { CHAINED_FEATURES, FEATURES_PER_SLOT, slotFeatures, weightsAt } from './slot-features.ts';

/** What one unit of a stored weight adds to a logit. */
export const WEIGHT_STEP = 1 / 48;

const CACHED_PRIORS = 3;
const describers = new Map<number, ReturnType<typeof slotFeatures>>();

/** Adds what a learned prior knows to the scores of a sentence. */
export function correct(
  scores: SentenceScores,
  sentence: Sentence,
  corrections: SharedCorrections,
  habits: Habits,
): void {
  const { id, weights, strengths, readings } = corrections;
  if (describers.size > CACHED_PRIORS) describers.clear();
  const describe = getOrAdd(describers, id, () => slotFeatures(readingsIn(new StringTable(readings)), habits));
  const [shared, sums] = [new Int32Array(TONE_COUNT), new Int32Array(TONE_COUNT)];

  function add(into: Int32Array, hash: number, feature: number, previousTone: number): void {
    const at = weightsAt(hash, feature, previousTone, weights.length);
    for (let tone = 0; tone < TONE_COUNT; tone++) into[tone]! += weights[at + tone]!;
  }

  let offset = 0;
  describe(sentence).forEach(({ hashes, timesSeen }, index) => {
    scores.timesSeen[index]! += timesSeen;
    const strength = strengths[familiarityOf(timesSeen)]! * WEIGHT_STEP;
    for (let start = 0; start < hashes.length; start += FEATURES_PER_SLOT, offset += LOGITS_PER_SLOT) {
      const unchained = FEATURES_PER_SLOT - CHAINED_FEATURES;
      shared.fill(0);
      for (let feature = 0; feature < unchained; feature++) add(shared, hashes[start + feature]!, feature, 0);
      for (let previous = 0; previous < (start === 0 ? 1 : TONE_COUNT); previous++) {
        sums.set(shared);
        for (let feature = unchained; feature < FEATURES_PER_SLOT; feature++) {
          add(sums, hashes[start + feature]!, feature, previous);
        }
        for (let tone = 0; tone < TONE_COUNT; tone++) {
          scores.logits[offset + previous * TONE_COUNT + tone]! += strength * sums[tone]!;
        }
      }
    }
  });
}
