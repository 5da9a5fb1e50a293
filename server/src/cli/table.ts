/** Plain-text columns: the first aligned left, the figures right. */
export function table(rows: readonly (readonly string[])[]): string {
  const widths = rows[0]!.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const padded = (cell: string, column: number): string =>
    column === 0 ? cell.padEnd(widths[0]!) : cell.padStart(widths[column]!);
  return rows.map((row) => `${row.map(padded).join('  ').trimEnd()}\n`).join('');
}

export function countCell(count: number): string {
  return count.toLocaleString('en');
}

/** A dash where there was nothing to measure. */
export function percentCell(value: number): string {
  return Number.isNaN(value) ? '-' : `${value.toFixed(2)}%`;
}

/** Figures as JSON, to two decimals. */
export function figuresAsJson(figures: object): string {
  const rounded = (_: string, value: unknown): unknown =>
    typeof value === 'number' ? Number(value.toFixed(2)) : value;
  return `${JSON.stringify(figures, rounded, 2)}\n`;
}
