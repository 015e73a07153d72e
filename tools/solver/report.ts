/** Deals 1 to `count`. */
export const firstDeals = (count: number): number[] => Array.from({ length: count }, (_, at) => at + 1);

export const median = (values: readonly number[]): number =>
  values.toSorted((one, other) => one - other)[values.length >> 1];

export const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Wilson's 95% confidence interval for a share, which stays honest near 0 and 1. */
export function interval(count: number, total: number): [low: number, high: number] {
  const z2 = 1.96 ** 2;
  const centre = count + z2 / 2;
  const spread = Math.sqrt(z2 * ((count * (total - count)) / total + z2 / 4));
  return [Math.max(0, (centre - spread) / (total + z2)), Math.min(1, (centre + spread) / (total + z2))];
}

export function shareWithInterval(count: number, total: number): string {
  const [low, high] = interval(count, total);
  return `${percent(count / total)} (${(100 * low).toFixed(1)}–${(100 * high).toFixed(1)})`;
}

/** In Markdown, ready for docs/solver.md. The first row is the heading. */
export function printTable(rows: readonly string[][]): void {
  const widths = rows[0].map((_, column) => Math.max(...rows.map((row) => row[column].length)));
  for (const row of rows.toSpliced(
    1,
    0,
    widths.map((width) => '-'.repeat(width)),
  )) {
    console.log(`| ${row.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`);
  }
  console.log();
}
