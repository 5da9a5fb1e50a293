import { seededRandom } from '../../runtime/random.ts';

/** Rows of equal length, with the side that each lies on and what it costs to get it wrong. */
export interface SvmProblem {
  readonly rows: readonly Float32Array[];
  readonly signs: readonly (1 | -1)[];
  readonly costs: readonly number[];
}

/** The solver stops when no two gradients differ by more than this. */
const TOLERANCE = 0.01;
const MOST_PASSES = 1000;

/**
 * The weights of a linear SVM with squared hinge loss, as in LIBLINEAR and scikit-learn's `LinearSVC`, by dual
 * coordinate descent (Hsieh et al. 2008). For a bias, give the rows a column of ones.
 */
export function solveSvm({ rows, signs, costs }: SvmProblem): Float64Array {
  const weights = new Float64Array(rows[0]!.length);
  const alphas = new Float64Array(rows.length);
  const curvatures = rows.map((row, i) => dot(new Float64Array(row), row) + 0.5 / costs[i]!);
  const order = rows.map((_, i) => i);
  const random = seededRandom();

  for (let pass = 0; pass < MOST_PASSES; pass++) {
    let [least, most] = [0, 0];
    for (const i of shuffle(order, random)) {
      const gradient = signs[i]! * dot(weights, rows[i]!) - 1 + (0.5 * alphas[i]!) / costs[i]!;
      if (alphas[i] === 0 && gradient >= 0) continue;
      least = Math.min(least, gradient);
      most = Math.max(most, gradient);
      const step = Math.max(-alphas[i]!, -gradient / curvatures[i]!);
      alphas[i]! += step;
      addScaled(weights, rows[i]!, step * signs[i]!);
    }
    if (most - least < TOLERANCE) break;
  }
  return weights;
}

/** Four sums, so that one addition need not wait for the last. */
function dot(weights: Float64Array, row: Float32Array): number {
  let a = 0;
  let b = 0;
  let c = 0;
  let d = 0;
  let i = 0;
  for (; i + 3 < row.length; i += 4) {
    a += weights[i]! * row[i]!;
    b += weights[i + 1]! * row[i + 1]!;
    c += weights[i + 2]! * row[i + 2]!;
    d += weights[i + 3]! * row[i + 3]!;
  }
  for (; i < row.length; i++) a += weights[i]! * row[i]!;
  return a + b + c + d;
}

function addScaled(weights: Float64Array, row: Float32Array, factor: number): void {
  for (let i = 0; i < row.length; i++) weights[i]! += factor * row[i]!;
}

/** A new order for each pass speeds the descent many times over. */
function shuffle(items: number[], random: () => number): number[] {
  for (let i = items.length - 1; i > 0; i--) {
    const other = Math.floor(random() * (i + 1));
    [items[i], items[other]] = [items[other]!, items[i]!];
  }
  return items;
}
