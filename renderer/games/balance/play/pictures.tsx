import { Minus, Paperclip, Scale, Undo2, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Move } from '../../../../shared/core/sim';
import { unpack } from '../../../../shared/games/balance/moves';
import type { BalanceView, Booster, PieceColor } from '../../../../shared/games/balance/types';
import { styleOf } from '../art';

export const BOOSTER_ICONS: Readonly<Record<Booster['type'], LucideIcon>> = {
  undo: Undo2,
  clamp: Paperclip,
  scale: Scale,
};

export function PieceShape({ color }: { readonly color: PieceColor }): ReactNode {
  const { shape, fill } = styleOf(color);
  return (
    <svg className="balance-shape" viewBox="-1.3 -1.3 2.6 2.6" aria-hidden>
      <path d={shape} fill={fill} stroke="currentColor" strokeWidth={0.12} />
    </svg>
  );
}

export function MoveIcon({ before, move }: Readonly<{ before: BalanceView; move: Move }>): ReactNode {
  const command = unpack(move);
  if (command.type === 'undo' || command.type === 'clamp' || command.type === 'scale') {
    const Icon = BOOSTER_ICONS[command.type];
    return <Icon />;
  }
  return 'piece' in command ? <PieceShape color={before.pieces[command.piece].color} /> : <Minus />;
}

/** Paper, with a few large cut-outs too faint to be taken for pieces. */
export function Wall(): ReactNode {
  return (
    <svg className="balance-wall" viewBox="0 0 100 182" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <circle cx="92" cy="62" r="27" fill="#E9B824" opacity="0.09" />
      <path d="M-8 92C14 82 36 98 31 120C27 140 6 150-8 144Z" fill="#1F4FA3" opacity="0.045" />
      <path d="M60 190C54 146 74 116 110 118V190Z" fill="#D7301F" opacity="0.045" />
    </svg>
  );
}
