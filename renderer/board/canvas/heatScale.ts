/** Light to dark, so that the scale reads without colour too. */
export const HEAT_STOPS = ['#FFF7E0', '#FDCB7E', '#F57C4F', '#C2285A', '#5C0F5B'];

export function heatColor(share: number): string {
  const position = share * (HEAT_STOPS.length - 1);
  const low = Math.min(Math.floor(position), HEAT_STOPS.length - 2);
  return `color-mix(in srgb, ${HEAT_STOPS[low + 1]} ${((position - low) * 100).toFixed(1)}%, ${HEAT_STOPS[low]})`;
}

/** The colour of text on `heatColor`. */
export function heatInk(share: number): string {
  return share > 0.62 ? '#FFFFFF' : '#24140A';
}
