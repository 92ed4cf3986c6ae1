import { Check, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { capitalise, plural } from '../../../../shared/base/text';
import type { BalancePosition, Card } from '../../../../shared/games/balance/types';
import { cardText } from '../../../../shared/games/balance/wording';
import { Pill } from '../../../board/play/hud/Pill';
import { PieceShape } from './pictures';

/** The readings and the rule cards, above the ceiling. */
export function Hud({ position }: { readonly position: BalancePosition }): ReactNode {
  const { threshold, slips, decoys, cards } = position;
  return (
    <div className="balance-hud">
      <div className="balance-readings">
        {threshold > 0 ? (
          <>
            <Pill label={`An arm slips when it tips past ${threshold}`}>
              Slip threshold <b className="figure">{threshold}</b>
            </Pill>
            <Pill label={`${plural(slips, 'slip')} so far`}>
              Slips
              <b key={slips} className="figure" data-slipped={slips > 0}>
                {slips}
              </b>
            </Pill>
          </>
        ) : (
          <Pill label="Nothing slips">Nothing slips</Pill>
        )}
        {decoys > 0 && (
          <Pill label={`Leave ${plural(decoys, 'piece')} in the tray`}>
            Leave in tray <b className="figure">{decoys}</b>
          </Pill>
        )}
      </div>
      {cards.length > 0 && (
        <div className="balance-cards">
          {cards.map((card, i) => (
            <div
              key={i}
              role="img"
              aria-label={`${capitalise(cardText(card))}: ${card.holds ? 'holds' : 'broken'}`}
              title={capitalise(cardText(card))}
              data-holds={card.holds}
            >
              <PieceShape color={card.color} />
              <span>{briefCard(card)}</span>
              {card.holds ? <Check /> : <X />}
            </div>
          ))}
        </div>
      )}
    </div>
  );
}

function briefCard(card: Card): string {
  if (card.kind === 'side') return `${capitalise(card.side)} side`;
  if (card.kind === 'distance') return `Hooks at ${card.distance}`;
  return card.kind === 'together' ? 'Same arm' : 'Different arms';
}
