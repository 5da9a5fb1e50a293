// A voice and its microphone shift all of its features alike, often by more than a tone does.

/** A voice's own mean counts for half once it rests on this many units. */
const HALF_TRUST_UNITS = 10;

/** How far the rows of one voice lie from the usual row. It needs no label, and holds for features and scores alike. */
export function voiceOffset(rows: readonly ArrayLike<number>[], usual: ArrayLike<number>): Float64Array {
  const offset = new Float64Array(usual.length);
  for (const row of rows) {
    for (let i = 0; i < offset.length; i++) offset[i]! += (row[i]! - usual[i]!) / (rows.length + HALF_TRUST_UNITS);
  }
  return offset;
}
