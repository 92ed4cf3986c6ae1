import type { Frame } from '../../../../shared/core/replay';
import type { Move } from '../../../../shared/core/sim';
import { capitalise, listWords, plural } from '../../../../shared/base/text';
import { unpack } from '../../../../shared/games/balance/moves';
import type {
  ActionView,
  ArmId,
  ArmView,
  BalanceEvent,
  BalancePosition,
  BalanceView,
  Spot,
  Thing,
} from '../../../../shared/games/balance/types';
import { armName, cardText, signed, spotName } from '../../../../shared/games/balance/wording';
import type { Ending } from '../../../board/play/playView';
import { whereIs } from './things';

/** It never tells a weight that is still hidden. */
function nameThing({ pieces }: BalancePosition, thing: Thing): string {
  if ('loose' in thing) return `Loose arm ${thing.loose + 1}`;
  const { color, weight } = pieces[thing.piece];
  return weight === null ? `Hidden ${color}` : `${capitalise(color)} ${weight}`;
}

export function describeThing(position: BalancePosition, thing: Thing): string {
  const place = whereIs(position, thing);
  return `${nameThing(position, thing)}, ${place === 'tray' ? 'in the tray' : `on ${spotName(place)}`}`;
}

export function describeArm({ id, torque, clamp }: ArmView): string {
  const lean = torque === 0 ? 'level' : `tips ${torque < 0 ? 'left' : 'right'} by ${Math.abs(torque)}`;
  return `${capitalise(armName(id))}: ${lean}${clamp > 0 ? `, clamped for ${plural(clamp, 'turn')}` : ''}`;
}

/** Short enough for the list of moves: "−1", or "−1 under +2". */
function briefSpot({ arm, hook }: Spot): string {
  if (arm.startsWith('loose')) return `${signed(hook)} on ${armName(arm)}`;
  return [hook, ...arm.split('/').slice(1).reverse()].map((one) => signed(Number(one))).join(' under ');
}

export function nameMove(before: BalanceView, move: Move): string {
  const command = unpack(move);
  switch (command.type) {
    case 'undo':
      return 'Undo';
    case 'clamp':
      return `Clamp ${armName(command.arm)}`;
    case 'scale':
      return `Weigh ${nameThing(before, command).toLowerCase()}`;
    case 'remove':
      return `${nameThing(before, command)} to the tray`;
    default:
      return `${nameThing(before, command)} to ${briefSpot(command)}`;
  }
}

export function describe({ pieces, decoys, slips }: BalancePosition): string {
  const hung = `${pieces.filter(({ place }) => place).length}/${pieces.length - decoys} hung`;
  return slips > 0 ? `${hung}, ${plural(slips, 'slip')}` : hung;
}

/** An arm deep in the mobile has too long a name for one line. */
function nameArms(ids: readonly ArmId[]): string {
  if (ids.length > 1) return plural(ids.length, 'arm');
  return ids[0].split('/').length > 2 ? 'a lowest arm' : armName(ids[0]);
}

export interface Caption {
  readonly text: string;
  readonly alarming?: boolean;
}

export function captionAim({ arms, pieces }: BalancePosition, { action, preview }: ActionView): Caption {
  if (!preview) {
    const unknown = 'piece' in action && pieces[action.piece].weight === null;
    return { text: unknown ? 'Unknown weight: no preview' : '' };
  }
  const { slipping, torques } = preview;
  if (slipping.length > 0) return { text: `${capitalise(nameArms(slipping))} would slip`, alarming: true };
  const tilted = arms.filter((_, i) => torques[i] !== 0).map(({ id }) => id);
  if (tilted.length === 0) return { text: `${arms.length > 1 ? 'Every' : 'The'} arm would be level` };
  return { text: `${capitalise(nameArms(tilted))} would tilt, but hold` };
}

export function captionEvents(events: readonly BalanceEvent[]): Caption {
  const told = events.flatMap((event) => {
    if (event.type === 'reveal') return [`It weighs ${event.weight}.`];
    if (event.type !== 'slip') return [];
    return [`${capitalise(nameArms(event.arms))} slipped: ${plural(event.returned.length, 'piece')} fell.`];
  });
  return { text: told.join(' '), alarming: events.some(({ type }) => type === 'slip') };
}

/** Why a mobile with everything hung has not won. */
export function reminder({ arms, cards }: BalancePosition): string {
  const tilted = arms.filter(({ torque }) => torque !== 0).map(({ id }) => id);
  if (tilted.length > 0) {
    return `All is hung, but ${nameArms(tilted)} ${tilted.length > 1 ? 'are' : 'is'} not level. Try moving a piece.`;
  }
  const broken = cards.filter(({ holds }) => !holds).map(cardText);
  return `All is level, but the cards ask that ${listWords(broken, 'and')}.`;
}

export function ending({ view }: Frame<BalanceView, BalanceEvent>): Ending {
  return view.slips === 0
    ? { title: 'Perfect balance!', detail: 'Slip-free: nothing fell' }
    : { title: 'Balanced!', detail: `Not slip-free: ${plural(view.slips, 'slip')} on the way` };
}
