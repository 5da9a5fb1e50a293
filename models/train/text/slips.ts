// Learns what writers get wrong, from drafts and their copy-edited versions.
import { patternOf } from '../../../server/src/prior/pattern.ts';
import type { TonePrior } from '../../../server/src/prior/prior.ts';
import {
  amongWords,
  oddsOf,
  rivalsOf,
  toneUses,
  type Rival,
  type SlipCounts,
  type SlipModel,
} from '../../../server/src/resolution/slip-model.ts';
import type { Companion } from './corpus.ts';
import { keptWords } from './drafts.ts';

/** A rarer word that nobody got wrong says nothing that the pooled rates do not. */
const LEAST_USES = 10;
const STEPS = 3000;

interface Example {
  readonly rivals: readonly Rival[];
  /** The rival that the editor chose, if the editor changed the word. */
  readonly meant: Rival | undefined;
}

/** The weights are fitted on the held-out lines alone, which `prior` must not have seen. */
export async function learnSlips(lines: readonly Companion[], prior: TonePrior): Promise<SlipModel> {
  const heldOut = lines.filter((line) => line.isHeldOut);
  const counts = countSlips(lines.filter((line) => !line.isHeldOut));
  const predictions = await prior.predict(heldOut.map((line) => ({ text: line.companion, openWords: [] })));
  const examples = heldOut.flatMap((line, at) =>
    keptWords(line).flatMap(({ index, typed, right }): Example[] => {
      const rivals = rivalsOf(amongWords(predictions[at]!)(predictions[at]![index]!), counts);
      const meant = rivals.find((rival) => patternOf(rival.spelling.text) === patternOf(right));
      return rivals.length > 0 && (meant || patternOf(typed) === patternOf(right)) ? [{ rivals, meant }] : [];
    }),
  );
  return { weights: fitWeights(examples), ...countSlips(lines) };
}

function countSlips(lines: readonly Companion[]): SlipCounts {
  const { tones, words }: SlipCounts = { tones: {}, words: {} };
  function add(table: SlipCounts['words'], right: string, typed: string): void {
    const typings = (table[right] ??= {});
    typings[typed] = (typings[typed] ?? 0) + 1;
  }
  for (const { typed, right } of lines.flatMap(keptWords)) {
    const pattern = patternOf(typed);
    add(words, right, pattern);
    for (const [index, use] of toneUses(patternOf(right)).entries()) add(tones, use, pattern.charAt(index));
  }
  const isTelling = ([right, typings]: [string, Record<string, number>]): boolean =>
    Object.entries(typings).some(([typed, count]) => typed !== patternOf(right) || count >= LEAST_USES);
  return { tones, words: Object.fromEntries(Object.entries(words).filter(isTelling)) };
}

/** Multinomial logistic regression over the typed spelling and its rivals, by AdaGrad. */
function fitWeights(examples: readonly Example[]): number[] {
  const weights = examples[0]?.rivals[0]!.features.map(() => 0) ?? [];
  const squares = weights.map(() => 1e-8);
  for (let step = 0; step < STEPS; step++) {
    const gradient = [...weights];
    for (const { rivals, meant } of examples) {
      const odds = rivals.map((rival) => oddsOf(rival, weights));
      const total = odds.reduce((sum, value) => sum + value, 1);
      rivals.forEach((rival, at) => {
        const error = odds[at]! / total - Number(rival === meant);
        rival.features.forEach((feature, index) => (gradient[index]! += error * feature));
      });
    }
    gradient.forEach((slope, index) => (weights[index]! -= (0.5 * slope) / Math.sqrt((squares[index]! += slope ** 2))));
  }
  return weights.map((weight) => Number(weight.toFixed(4)));
}
