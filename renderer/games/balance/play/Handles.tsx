import { Pointer } from 'lucide-react';
import { useRef, type ButtonHTMLAttributes, type ReactNode } from 'react';
import { capitalise } from '../../../../shared/base/text';
import { thingNumber } from '../../../../shared/games/balance/moves';
import type { ActionView, BalanceView, Thing } from '../../../../shared/games/balance/types';
import { spotName } from '../../../../shared/games/balance/wording';
import type { Box } from '../../../board/canvas/viewport';
import { HintMark } from '../../../board/play/hud/HintMark';
import type { Targets } from './targets';
import { actionTo, destinationOf, keyOf, sameThing, whereIs, type Destination } from './things';
import { useCursor } from './useCursor';
import type { Hand } from './useHand';
import { usePointer } from './usePointer';
import { describeArm, describeThing } from './words';

interface HandlesProps {
  readonly view: BalanceView;
  readonly targets: Targets;
  readonly hand: Hand;
  /** False while watching, and once the level is won. */
  readonly active: boolean;
  readonly pointed: ActionView | null;
  /** The move pointed at is a hint, not a recording's next. */
  readonly hinted: boolean;
}

/** Clear buttons laid over the canvas. They give everything a name, and take the keys. */
export function Handles({ view, targets, hand, active, pointed, hinted }: HandlesProps): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  const pointer = usePointer(view, targets, hand);
  const { held, tool } = hand;
  const places = targets.things.map(({ thing }) => keyOf(whereIs(view, thing)));
  useCursor(layer, active, [held && thingNumber(held), tool, pointed?.move, ...places].join());

  // The mark is on the thing until that is picked up, and then on its destination.
  const onItsWay = pointed !== null && sameThing(pointed.action, held);
  const mark = hinted ? <HintMark /> : <Pointer className="balance-finger" />;
  const marking = (label: string, marked: boolean): Pick<HandleProps, 'aria-label' | 'children'> => ({
    'aria-label': marked && hinted ? `${label}. Hinted` : label,
    children: marked && mark,
  });

  const destination = (to: Destination, label: string): Omit<HandleProps, 'box'> => ({
    ...marking(label, onItsWay && keyOf(destinationOf(pointed)) === keyOf(to)),
    disabled: !actionTo(hand.offered, to),
    onFocus: () => hand.aimAt(to),
    onBlur: () => hand.aimAt(null),
    onPress: () => hand.drop(to),
  });

  const usable = (thing: Thing): boolean =>
    tool === null ||
    (tool === 'scale' && 'piece' in thing && hand.canUse({ type: tool, piece: thing.piece }));

  return (
    <div
      ref={layer}
      className="balance-handles"
      role="group"
      aria-label="Mobile"
      inert={!active}
      data-carrying={hand.carried !== null}
      data-tool={tool}
      {...pointer}
    >
      {targets.arms.map(({ arm, box }) => (
        <Handle
          key={arm.id}
          box={box}
          data-kind="arm"
          aria-label={describeArm(arm)}
          disabled={tool !== 'clamp'}
          onPress={() => hand.spend({ type: 'clamp', arm: arm.id })}
        />
      ))}
      {targets.hooks.map(({ spot, box }) => (
        <Handle
          key={keyOf(spot)}
          box={box}
          data-kind="hook"
          data-spot={keyOf(spot)}
          {...destination(spot, capitalise(spotName(spot)))}
        />
      ))}
      <Handle
        box={targets.tray}
        data-kind="tray"
        data-aimed={hand.aimed?.action.type === 'remove'}
        {...destination('tray', 'Back to the tray')}
      />
      {targets.things.map(({ thing, box }) => (
        <Handle
          key={thingNumber(thing)}
          box={box}
          data-kind="thing"
          data-thing={'piece' in thing ? `piece ${thing.piece}` : `loose ${thing.loose}`}
          data-in-tray={whereIs(view, thing) === 'tray'}
          aria-pressed={sameThing(thing, held)}
          disabled={!usable(thing)}
          onPress={() => hand.pick(thing)}
          {...marking(describeThing(view, thing), !onItsWay && sameThing(pointed?.action ?? null, thing))}
        />
      ))}
    </div>
  );
}

interface HandleProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  readonly box: Box;
  readonly onPress: () => void;
}

function Handle({ box: { x, y, width, height }, onPress, ...rest }: HandleProps): ReactNode {
  return (
    <button
      type="button"
      style={{ left: x, top: y, width, height }}
      data-pointed={Boolean(rest.children)}
      // The layer has the pointer. A click with no press comes from a key or from assistive technology.
      onClick={({ detail }) => detail === 0 && onPress()}
      // A held key would pick up and hang one piece after another.
      onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      {...rest}
    />
  );
}
