import type { ArmId, BalanceEvent, BalancePosition } from '../../../../shared/games/balance/types';

export interface Beat {
  readonly seconds: number;
  /** What the mobile moves towards during the beat. */
  readonly position: BalancePosition;
  readonly alarmed?: readonly ArmId[];
  /** The alarmed arms shudder, just before they drop their pieces. */
  readonly straining?: boolean;
  /** The piece whose weight has just been found. */
  readonly revealed?: number;
  readonly celebrates?: boolean;
}

export function beatsOf(before: BalancePosition, events: readonly BalanceEvent[]): Beat[] {
  return events.flatMap((event, i): Beat[] => {
    const position = event.after;
    switch (event.type) {
      case 'act':
        // The swing goes on by itself, so the next move need not wait for it.
        return [{ seconds: i < events.length - 1 ? 0.4 : 0.2, position }];
      case 'booster':
        return [{ seconds: 0.15, position }];
      case 'reveal':
        return [{ seconds: 0.45, position, revealed: event.piece }];
      case 'slip':
        return [
          {
            seconds: 0.35,
            position: i > 0 ? events[i - 1].after : before,
            alarmed: event.arms,
            straining: true,
          },
          { seconds: 0.45, position, alarmed: event.arms },
        ];
      case 'win':
        return [{ seconds: 0.7, position, celebrates: true }];
    }
  });
}
