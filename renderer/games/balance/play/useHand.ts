import { useState } from 'react';
import type { Frame } from '../../../../shared/core/replay';
import type { Move } from '../../../../shared/core/sim';
import { pack, unpack } from '../../../../shared/games/balance/moves';
import type { ActionView, BalanceView, Booster, Thing } from '../../../../shared/games/balance/types';
import type { Point } from '../../../board/canvas/viewport';
import type { Handling } from './scene';
import { actionsWith, actionTo, sameThing, type Destination } from './things';

/** A booster that waits to be told which arm or piece it is for. */
export type Tool = Exclude<Booster['type'], 'undo'>;

interface Grip {
  readonly thing: Thing;
  /** Null when it was picked by a tap or a key, and so stays in its place. */
  readonly at: Point | null;
  readonly aim: Destination | null;
}

/** What is in hand, and all that can be done with it. The pointer, the keys and the buttons share it. */
export interface Hand extends Handling {
  readonly held: Thing | null;
  readonly tool: Tool | null;
  readonly offered: readonly ActionView[];
  readonly canUse: (booster: Booster | Booster['type']) => boolean;
  /** Picks a thing up or puts it down again. With the scale in hand, it weighs the thing instead. */
  readonly pick: (thing: Thing) => void;
  readonly carry: (thing: Thing, at: Point, aim: Destination | null) => void;
  readonly aimAt: (aim: Destination | null) => void;
  /** Plays the move to there if there is one, and lets go either way. */
  readonly drop: (to: Destination | null) => void;
  /** Undo acts at once. The others are taken in hand, or put back. */
  readonly choose: (type: Booster['type']) => void;
  readonly spend: (booster: Booster) => void;
}

export function useHand({ view, legal }: Frame<BalanceView>, onMove: ((move: Move) => void) | null): Hand {
  const [grip, setGrip] = useState<Grip | null>(null);
  const [tool, setTool] = useState<Tool | null>(null);
  // Until the rules answer, a dropped thing stays where it was let go instead of starting for home.
  const [dropped, setDropped] = useState<(Handling & { readonly view: BalanceView }) | null>(null);
  if (!onMove && (grip || tool)) {
    setGrip(null);
    setTool(null);
  }

  const held = grip?.thing ?? null;
  const offered = actionsWith(view, held);
  const carried = grip?.at ? { thing: grip.thing, at: grip.at } : null;
  const handling =
    !grip && dropped?.view === view ? dropped : { carried, aimed: actionTo(offered, grip?.aim ?? null) };

  const hold = (nextGrip: Grip | null, nextTool: Tool | null = null): void => {
    setGrip(nextGrip);
    setTool(nextTool);
  };
  const canUse: Hand['canUse'] = (booster) =>
    onMove !== null &&
    (typeof booster === 'string'
      ? legal.some((move) => unpack(move).type === booster)
      : legal.includes(pack(booster)));
  const spend = (booster: Booster): void => {
    if (canUse(booster)) onMove?.(pack(booster));
    hold(null);
  };

  return {
    carried: handling.carried,
    aimed: handling.aimed,
    held,
    tool,
    offered,
    canUse,
    spend,
    pick(thing) {
      if (tool === 'scale' && 'piece' in thing) spend({ type: 'scale', piece: thing.piece });
      else hold(sameThing(thing, held) ? null : { thing, at: null, aim: null });
    },
    carry: (thing, at, aim) => hold({ thing, at, aim }),
    aimAt: (aim) => setGrip((now) => now && { ...now, aim }),
    drop(to) {
      const aimed = actionTo(offered, to);
      hold(null);
      if (!aimed) return;
      setDropped({ view, carried, aimed });
      onMove?.(aimed.move);
    },
    choose(type) {
      if (!canUse(type)) return;
      if (type === 'undo') spend({ type });
      else hold(null, tool === type ? null : type);
    },
  };
}
