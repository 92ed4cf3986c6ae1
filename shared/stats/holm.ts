/** Holm-adjusted p-values, in the order given. They hold the chance of any false finding among them at 5%. */
export function holm(ps: readonly number[]): number[] {
  const adjusted = [...ps];
  let floor = 0;
  for (const [rank, i] of [...ps.keys()].sort((a, b) => ps[a] - ps[b]).entries()) {
    floor = Math.max(floor, Math.min(1, ps[i] * (ps.length - rank)));
    adjusted[i] = floor;
  }
  return adjusted;
}
