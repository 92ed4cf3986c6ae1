import { capitalise } from '../../../../shared/base/text';
import { cellName, type Cell } from '../../../../shared/core/finding';
import { covers, type PlacedObject } from '../../../../shared/core/objects';
import { stackName } from '../../../../shared/core/stacks';
import type { GridView } from '../../../../shared/userGames/view';
import type { Looks } from '../looks';
import type { Passage } from './matchLetters';
import { motionOf } from './motion';

/** The board in words, for a screen reader. */

const MOST_CHANGES_TOLD = 4;

function objectWords({ game }: Looks, { type, direction, properties }: PlacedObject): string {
  const spec = game.objects![type];
  const details = Object.entries(properties).flatMap(([name, value]) => {
    const label = spec.properties[name].label.toLowerCase();
    return value === false ? [] : value === true ? label : `${label} ${value}`;
  });
  if (spec.directions.length > 1) details.push(`facing ${direction}`);
  return details.length > 0 ? `${spec.label} (${details.join(', ')})` : spec.label;
}

/** Empty for an empty cell. A stack is told from the top down. */
export function contentsOf(looks: Looks, view: GridView, [x, y]: Cell): string {
  if (looks.game.stacks)
    return [...view.stacks[x]]
      .map((letter) => looks.stackPieces.get(letter)?.label)
      .toReversed()
      .join(', ');
  const pieces = Object.values(view.layers).flatMap(
    (rows, i) => looks.layers[i].get(rows[y][x])?.label ?? [],
  );
  const objects = view.objects
    .filter((object) => covers(object, [x, y]))
    .map((object) => {
      const ids = Object.values(object.links).flat();
      const ends = view.objects.filter(({ id }) => ids.includes(id)).map((end) => cellName([end.x, end.y]));
      return objectWords(looks, object) + (ends.length > 0 ? ` linked to ${ends.join(' and ')}` : '');
    });
  return [...pieces, ...objects].join(', ');
}

export function placeName({ game }: Looks, cell: Cell): string {
  return capitalise(game.stacks ? stackName(cell[0]) : cellName(cell));
}

/** Such as "Player to row 2, column 3. Crate to row 2, column 4." */
export function tellMove(looks: Looks, before: GridView, after: GridView): string {
  const { letters, objects, stacked } = motionOf(looks.game, before, after);
  const tell = <Thing>({ from, to }: Passage<Thing>, words: (thing: Thing) => [string, Cell]): string => {
    const [name, cell] = words((to ?? from)!);
    const hasMoved = from !== undefined && String(words(from)[1]) !== String(cell);
    return `${name} ${hasMoved ? 'to' : to ? 'at' : 'gone from'} ${placeName(looks, cell).toLowerCase()}.`;
  };
  const changes = [
    ...objects.map((one) => tell(one, (object) => [objectWords(looks, object), [object.x, object.y]])),
    ...letters.flatMap((tracks, layer) =>
      tracks.map((one) => tell(one, ({ letter, cell }) => [looks.layers[layer].get(letter)!.label, cell])),
    ),
    ...stacked.map((one) =>
      tell(one, ({ letter, cell }) => [looks.stackPieces.get(letter)?.label ?? letter, cell]),
    ),
  ];
  const more = changes.length - MOST_CHANGES_TOLD;
  return [...changes.slice(0, MOST_CHANGES_TOLD), ...(more > 0 ? [`And ${more} more.`] : [])].join(' ');
}
