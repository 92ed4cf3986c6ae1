import normalQuantile from '@stdlib/stats-base-dists-normal-quantile';
import { Z95 } from './wilson';

/** How often a true difference of the detectable size comes out significant. */
const POWER = 0.8;

/** The smallest true difference in a mean that groups of these sizes can detect, given one player's deviation. */
export function detectableMean(deviation: number, controls: number, treated: number): number {
  return (Z95 + normalQuantile(POWER, 0, 1)) * deviation * Math.sqrt(1 / controls + 1 / treated);
}

/** The same for a share near `rate`. One half is the hardest case, so it serves when the rate is unknown. */
export function detectableProportion(rate: number, controls: number, treated: number): number {
  return detectableMean(Math.sqrt(rate * (1 - rate)), controls, treated);
}
