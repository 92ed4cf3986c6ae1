import { thingNumber } from '../../../../shared/games/balance/moves';
import type {
  ActionView,
  ArmView,
  BalancePosition,
  BalanceView,
  Spot,
  Thing,
} from '../../../../shared/games/balance/types';

/** Where a thing can be put. */
export type Destination = Spot | 'tray';

/** The pieces, then the loose arms: the order of the tray. */
export function thingsOf({ pieces, arms }: BalancePosition): Thing[] {
  return [
    ...pieces.map((_, piece) => ({ piece })),
    ...arms.flatMap(({ loose }) => (loose === null ? [] : [{ loose }])),
  ];
}

export function looseArm({ arms }: BalancePosition, index: number): ArmView {
  return arms.find(({ loose }) => loose === index)!;
}

export function whereIs(position: BalancePosition, thing: Thing): Destination {
  const { place } = 'piece' in thing ? position.pieces[thing.piece] : looseArm(position, thing.loose);
  return place === null || place === 'ceiling' ? 'tray' : place;
}

export function sameThing(a: Thing | null, b: Thing | null): boolean {
  return a !== null && b !== null && thingNumber(a) === thingNumber(b);
}

export function keyOf(destination: Destination): string {
  return destination === 'tray' ? destination : `${destination.arm} ${destination.hook}`;
}

export function destinationOf({ action }: ActionView): Destination {
  return action.type === 'remove' ? 'tray' : action;
}

export function actionsWith({ actions }: BalanceView, thing: Thing | null): ActionView[] {
  return actions.filter(({ action }) => sameThing(action, thing));
}

export function actionTo(actions: readonly ActionView[], to: Destination | null): ActionView | null {
  return (to && actions.find((one) => keyOf(destinationOf(one)) === keyOf(to))) ?? null;
}
