import { runNetwork } from '../network.ts';
import { PHONES } from './phones.ts';
import { BANDS } from './spectrum.ts';
import type { CostTable } from './viterbi.ts';

/** After the column of each phone comes one for a pause that may hold sound which the text leaves out. */
export const ANY_SOUND = PHONES.length;

/** Above what the right phone costs on average, and below what a wrong one does. */
const UNTRANSCRIBED_COST = 1.5;

/** How much less likely than the likeliest each phone is in each frame, as a natural logarithm. */
export async function phoneCosts(spectrum: Float32Array, models: string): Promise<CostTable> {
  const frames = spectrum.length / BANDS;
  const columns = PHONES.length + 1;
  const values = new Float32Array(frames * columns);
  const scores = await runNetwork(models, 'aligner', spectrum, BANDS);
  for (let frame = 0; frame < frames; frame++) {
    const [from, to] = [frame * PHONES.length, frame * columns];
    let best = -Infinity;
    for (let phone = 0; phone < PHONES.length; phone++) best = Math.max(best, scores[from + phone]!);
    for (let phone = 0; phone < PHONES.length; phone++) values[to + phone] = best - scores[from + phone]!;
    values[to + ANY_SOUND] = Math.min(values[to + PHONES.indexOf('silence')]!, UNTRANSCRIBED_COST);
  }
  return { values, columns };
}
