/** NaN where the whole is nothing, which JSON writes as null. */
export function percent(part: number, whole: number): number {
  return (100 * part) / whole;
}
