import type { ReactNode } from 'react';
import { capitalise } from '../../../../shared/base/text';
import type { BalancePosition, Booster } from '../../../../shared/games/balance/types';
import { useKeys } from '../../../board/play/useKeys';
import { BOOSTER_ICONS } from './pictures';
import type { Hand } from './useHand';

const BOOSTERS: readonly Readonly<{ type: Booster['type']; key: string; purpose: string }>[] = [
  { type: 'undo', key: 'U', purpose: 'Takes back the move that has just slipped' },
  { type: 'clamp', key: 'C', purpose: 'Keeps an arm from slipping for three turns' },
  { type: 'scale', key: 'S', purpose: 'Weighs a hidden piece in the tray' },
];

export const BOOSTER_KEYS = BOOSTERS.map(({ key }) => key);

interface BoostersProps {
  readonly left: BalancePosition['boosters'];
  readonly hand: Hand;
  readonly active: boolean;
}

export function Boosters({ left, hand, active }: BoostersProps): ReactNode {
  useKeys(({ key, code }) => {
    // The letter on the key decides, or its place when the layout has no Latin letters.
    const letter = /^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', '');
    const booster = active && BOOSTERS.find((one) => one.key === letter);
    if (booster) hand.choose(booster.type);
    return Boolean(booster);
  });

  return (
    <div className="balance-boosters" role="group" aria-label="Boosters" inert={!active}>
      {BOOSTERS.map(({ type, key, purpose }) => {
        const Icon = BOOSTER_ICONS[type];
        return (
          <button
            key={type}
            type="button"
            title={`${purpose} (${key})`}
            aria-label={`${capitalise(type)}, ${left[type]} left`}
            aria-keyshortcuts={key}
            aria-pressed={type === 'undo' ? undefined : hand.tool === type}
            disabled={!hand.canUse(type)}
            onClick={() => hand.choose(type)}
          >
            <Icon />
            {capitalise(type)}
            <b className="figure">{left[type]}</b>
          </button>
        );
      })}
    </div>
  );
}
