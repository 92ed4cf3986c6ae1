import { listWords } from '../../../shared/base/text';
import { EMPTY } from '../../../shared/core/grid';
import { objectName, type ObjectSpecs, type PlacedObject } from '../../../shared/core/objects';
import { layerLabel, type GridState, type OpenGrid } from './gridState';
import { cellAt, describeCell, emptyCell, letterName, type Grid } from './model';
import { selectedIn, targetAt, type Selected } from './objectEditing';
import { objectsAt } from './objectShapes';

/** For the status bar. Rows count from the top, as they do in the file and in messages. */
export function describeCursor(open: OpenGrid, state: GridState, layerKey?: string): string {
  const { selection, floating, objectId } = state;
  const selected = selectedIn(open, objectId);
  const parts = [
    ...describePointed(open, state, layerKey),
    selection && `${selection.width} × ${selection.height} selected`,
    selected && describeSelected(selected, state),
    floating && 'Click or press Enter to place the paste',
  ];
  return parts.filter(Boolean).join(' · ');
}

function describePointed(
  { spec, grid }: OpenGrid,
  { cursor, layer, tool }: GridState,
  layerKey?: string,
): (string | false)[] {
  const letters = cursor && cellAt(grid, cursor);
  if (!letters) return [];
  const types = spec.objects ?? {};
  const objects = objectsAt(types, grid, cursor).map((object) => describeObject(types, grid, object));
  const isBare = letters === emptyCell(spec);
  const held = objects.length > 0 && isBare ? objects : [...objects, describeCell(spec, letters)];
  const [label, marks] = [layerLabel(spec, layer), spec.layers.at(layer)?.marks];
  const carriers = [...(marks ?? '')].map((letter) => letterName(spec.layers[0], letter).toLowerCase());
  return [
    `Row ${cursor[1] + 1}, column ${cursor[0] + 1}: ${held.join(', on ')}`,
    marks?.includes(letters[0]) === false && `${label} go on ${listWords(carriers, 'or')} only`,
    tool === 'eraser' &&
      !isBare &&
      !spec.legend &&
      ((letters[layer] ?? EMPTY) === EMPTY
        ? objects.length === 0
        : layer < letters.length && objects.length > 0) &&
      `Erasing ${label} only${layerKey ? `; ${layerKey} changes layer` : ''}`,
  ];
}

function describeObject(types: ObjectSpecs, grid: Grid, object: PlacedObject): string {
  const { label, directions, properties, links } = types[object.type];
  const nameOf = (id: string): string => {
    const target = grid.objects?.find((other) => other.id === id);
    return target ? objectName(types, target) : `“${id}”, which is missing`;
  };
  const facts = [
    object.width * object.height > 1 && `${object.width} × ${object.height}`,
    directions.length > 1 && `facing ${object.direction}`,
    ...Object.entries(properties).map(([name, property]) => {
      const value = object.properties[name];
      return `${property.label.toLowerCase()}: ${typeof value === 'boolean' ? (value ? 'yes' : 'no') : value}`;
    }),
    ...Object.entries(links).map(
      ([name, link]) =>
        `${link.label.toLowerCase()} ${listWords(object.links[name].map(nameOf), 'and') || 'nothing'}`,
    ),
  ].filter(Boolean);
  return facts.length > 0 ? `${label} (${facts.join('; ')})` : label;
}

function describeSelected(selected: Selected, { wiring, handle, cursor }: GridState): string {
  const { types, type, object } = selected;
  const kinds = (link: string): string =>
    listWords(
      type.links[link].to.map((name) => types[name].label.toLowerCase()),
      'or',
    );
  if (wiring) {
    const target = cursor && targetAt(selected, wiring.link, cursor);
    const cuts = target && object.links[wiring.link].includes(target.id);
    return `${type.links[wiring.link].label}: ${cuts ? 'choosing this one cuts its wire' : `choose the ${kinds(wiring.link)}`}`;
  }
  if (handle?.kind === 'link') return `${type.links[handle.link].label}: drag to the ${kinds(handle.link)}`;
  if (handle) return handle.kind === 'turn' ? 'Click or drag to turn it' : 'Drag to resize it';
  return `${type.label} selected`;
}
