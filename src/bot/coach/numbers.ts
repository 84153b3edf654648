export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function rounded(value: number, decimals: number): number {
  return Number(value.toFixed(decimals));
}
