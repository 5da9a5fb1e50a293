/** NaN where the whole is nothing, which JSON writes as null. */
export function percent(part: number, whole: number): number {
  return (100 * part) / whole;
}

/** The value below which this share of the values lie, by nearest rank; undefined if there are none. */
export function quantile(values: ArrayLike<number>, share: number): number | undefined {
  return Float64Array.from(values).sort()[Math.round(share * (values.length - 1))];
}

export function median(values: ArrayLike<number>): number | undefined {
  return quantile(values, 0.5);
}
