import type { ArmId, BalanceLevel, Card, Spot, Thing } from './types';

/** A hook or a torque with its sign: "+2", "−1", "0". */
export function signed(value: number): string {
  return value > 0 ? `+${value}` : String(value).replace('-', '−');
}

/** "the top arm", "the arm at +2", "the arm at −1 under the arm at +2" or "loose arm 1". */
export function armName(id: ArmId): string {
  const [top, ...hooks] = id.split('/');
  if (top.startsWith('loose')) return `loose arm ${Number(top.slice('loose'.length)) + 1}`;
  const chain = hooks.map((hook) => `the arm at ${signed(Number(hook))}`);
  return chain.reverse().join(' under ') || 'the top arm';
}

export function spotName({ arm, hook }: Spot): string {
  return `hook ${signed(hook)} of ${armName(arm)}`;
}

/** For the designer, since it tells a hidden weight: "the red 4" or "loose arm 1". */
export function thingName({ tray }: BalanceLevel, thing: Thing): string {
  if ('loose' in thing) return `loose arm ${thing.loose + 1}`;
  const { color, weight } = tray[thing.piece];
  return `the ${color} ${weight}`;
}

/** What a card asks: "red pieces hang on the left". */
export function cardText(card: Card): string {
  const pieces = `${card.color} pieces hang`;
  if (card.kind === 'side') return `${pieces} on the ${card.side}`;
  if (card.kind === 'distance') return `${pieces} ${card.distance} from the pivot`;
  return `${pieces} on ${card.kind === 'together' ? 'one arm' : 'different arms'}`;
}
