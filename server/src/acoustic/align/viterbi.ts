/** One state of a left-to-right chain. A path stays in it, steps to the next, or takes a jump that leads to it. */
export interface State {
  /** The column of the cost table that a frame in this state pays. */
  readonly column: number;
  readonly jump?: { readonly from: number; readonly cost: number };
  /** Frames outside this range pay `STRAY_COST` as well. */
  readonly within?: { readonly start: number; readonly end: number } | undefined;
}

/** For each frame, a row of `columns` costs. */
export interface CostTable {
  readonly values: Float32Array;
  readonly columns: number;
}

export interface Path {
  /** The state of each frame. */
  readonly states: Int32Array;
  readonly cost: number;
}

const STRAY_COST = 1;
const [STAY, STEP, JUMP] = [0, 1, 2];

/**
 * The cheapest path from the chain's first state to its last, or to any state if the end is `open`. Undefined if the
 * frames are too few. The first and last states need no frame of their own.
 */
export function cheapestPath(chain: readonly State[], table: CostTable, ending: 'closed' | 'open'): Path | undefined {
  const count = chain.length;
  const frames = table.values.length / table.columns;
  const columns = Int32Array.from(chain, ({ column }) => column);
  const jumpFrom = Int32Array.from(chain, ({ jump }) => jump?.from ?? -1);
  const jumpCost = Float32Array.from(chain, ({ jump }) => jump?.cost ?? 0);
  const earliest = Float32Array.from(chain, ({ within }) => within?.start ?? 0);
  const latest = Float32Array.from(chain, ({ within }) => within?.end ?? Infinity);

  const moves = new Uint8Array(frames * count);
  const costs = new Float64Array(count).fill(Infinity);
  costs[0] = 0;
  for (let frame = 0; frame < frames; frame++) {
    const row = frame * table.columns;
    // Going backwards lets each state read the previous frame's costs in place.
    for (let state = count - 1; state >= 0; state--) {
      let best = costs[state]!;
      let move = STAY;
      if (state > 0 && costs[state - 1]! < best) {
        best = costs[state - 1]!;
        move = STEP;
      }
      const from = jumpFrom[state]!;
      if (from >= 0 && costs[from]! + jumpCost[state]! < best) {
        best = costs[from]! + jumpCost[state]!;
        move = JUMP;
      }
      const strays = frame < earliest[state]! || frame >= latest[state]!;
      costs[state] = best + table.values[row + columns[state]!]! + (strays ? STRAY_COST : 0);
      moves[frame * count + state] = move;
    }
  }

  let state = count - 1;
  for (let other = ending === 'open' ? 0 : Math.max(0, count - 2); other < count; other++) {
    if (costs[other]! < costs[state]!) state = other;
  }
  const cost = costs[state]!;
  if (cost === Infinity) return undefined;
  const states = new Int32Array(frames);
  for (let frame = frames - 1; frame >= 0; frame--) {
    states[frame] = state;
    const move = moves[frame * count + state];
    if (move === STEP) state--;
    else if (move === JUMP) state = jumpFrom[state]!;
  }
  return { states, cost };
}
