import type { PlacedObject } from '../../../shared/core/objects';
import type { Looks } from './looks';

/** Each link as a dotted line in the colour of where it starts. A mutual one is drawn once. */
export function drawWires(
  context: CanvasRenderingContext2D,
  looks: Looks,
  objects: readonly PlacedObject[],
  size: number,
): void {
  const byId = new Map(objects.map((object) => [object.id, object]));
  const middle = ({ x, y, width, height }: PlacedObject): [number, number] => [
    (x + width / 2) * size,
    (y + height / 2) * size,
  ];
  context.save();
  context.lineCap = 'round';
  context.setLineDash([0, size * 0.24]);
  for (const from of objects) {
    for (const [name, ids] of Object.entries(from.links)) {
      for (const to of ids.flatMap((id) => byId.get(id) ?? [])) {
        if (to.id < from.id && to.links[name]?.includes(from.id)) continue;
        const [[x0, y0], [x1, y1]] = [middle(from), middle(to)];
        context.beginPath();
        context.moveTo(x0, y0);
        // A slight bow keeps wires along one row apart.
        context.quadraticCurveTo((x0 + x1) / 2 + (y1 - y0) * 0.14, (y0 + y1) / 2 - (x1 - x0) * 0.14, x1, y1);
        Object.assign(context, { strokeStyle: `${looks.background}B3`, lineWidth: size * 0.13 });
        context.stroke();
        Object.assign(context, { strokeStyle: looks.colorOf(from), lineWidth: size * 0.075 });
        context.stroke();
      }
    }
  }
  context.restore();
}
