import { seededRandom } from '../../runtime/random.ts';
import { quantile } from '../../runtime/statistics.ts';

/** A figure with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

const RESAMPLES = 2000;

/**
 * The percentile bootstrap. Each row holds the counts of one independent sample, and a figure is a function of their
 * sums. All figures share the same resamples, so a difference between two systems is a paired one.
 */
export function bootstrap<Count extends string>(
  rows: readonly Readonly<Record<Count, number>>[],
): (figure: (sums: Record<Count, number>) => number) => Estimate {
  const names = Object.keys(rows[0] ?? {}) as Count[];
  const columns = names.map((name) => Float64Array.from(rows, (row) => row[name]));
  const sumsOf = (picks: Uint32Array): Record<Count, number> => {
    const sums = columns.map((column) => picks.reduce((sum, pick) => sum + column[pick]!, 0));
    return Object.fromEntries(names.map((name, at) => [name, sums[at]])) as Record<Count, number>;
  };
  const random = seededRandom();
  const all = Uint32Array.from(rows.keys());
  const whole = sumsOf(all);
  const resamples = Array.from({ length: RESAMPLES }, () => sumsOf(all.map(() => random() * rows.length)));
  return (figure) => {
    const values = resamples.map(figure).filter(Number.isFinite);
    return { value: figure(whole), low: quantile(values, 0.025) ?? NaN, high: quantile(values, 0.975) ?? NaN };
  };
}
