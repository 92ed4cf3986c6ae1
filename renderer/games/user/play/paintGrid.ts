import { sameCell, type Cell } from '../../../../shared/core/finding';
import { EMPTY } from '../../../../shared/core/grid';
import { cellsOf, covers, overlaps, type Box, type PlacedObject } from '../../../../shared/core/objects';
import type { Click } from '../../../../shared/userGames/view';
import { during, easeInOut, easeOut, overshoot } from '../../../board/play/motion/easing';
import type { Buried } from '../buried';
import { fill, rounded } from '../shapes';
import { drawWires } from '../wires';
import { carriedTo, cellsCovered, cornerUnder, homeOf, moveAt, targetsOf, type Point } from './gestures';
import { MARGIN, type GridLayout } from './layout';
import { along, type Route, type Track } from './motion';
import { arrow, castShadow, middleOf, outline, softly, spot } from './paintMarks';
import type { Hand, Marks, Scene } from './scene';

type Context = CanvasRenderingContext2D;

/** One frame of a grid. It draws with the grid's top left corner at the origin. */
export class GridPainter {
  private readonly size: number;

  constructor(
    private readonly context: Context,
    private readonly scene: Scene,
    private readonly layout: GridLayout,
    private readonly marks: Marks,
  ) {
    this.size = layout.size;
  }

  paint(): void {
    const { context, scene, layout, size } = this;
    const { looks, view } = scene;
    context.translate(...layout.origin);
    this.plate();
    looks.floor(context, layout.shown, size);
    Object.values(view.layers).forEach((rows, layer) => this.layer(rows, layer));
    this.objects();
    this.badges();
    this.hand();
    if (this.marks.shown) this.hint(this.marks.shown);
    context.resetTransform();
    if (layout.scrolls) this.scrollBars();
  }

  private plate(): void {
    const { context, size } = this;
    const { looks, view } = this.scene;
    const [rim, foot] = [Math.round(MARGIN * size * 0.7), MARGIN * size * 0.3];
    const [width, height] = [view.width * size + 2 * rim, view.height * size + 2 * rim];
    const plate = rounded(-rim, -rim, width, height, rim * 1.4);
    fill(context, rounded(-rim, foot - rim, width, height, rim * 1.4), 'rgb(0 0 0 / 35%)');
    fill(context, plate, looks.background);
    fill(context, plate, `${looks.ink}29`);
    fill(context, rounded(0, 0, view.width * size, view.height * size, 0), looks.background);
  }

  private layer(rows: readonly string[], layer: number): void {
    const { context, scene, size } = this;
    const { beat } = scene.timeline;
    const tracks = beat?.letters[layer] ?? [];
    const carried = this.carriedLayer() === layer ? this.marks.hand.held.from : undefined;
    const elsewhere = new Set([carried, ...tracks.map(({ to }) => to?.cell)].map(String));
    for (const cell of cellsOf(this.layout.shown)) {
      const letter = rows[cell[1]][cell[0]];
      if (letter !== EMPTY && !elsewhere.has(String(cell)))
        scene.looks.piece(context, layer, letter, size, cell[0] * size, cell[1] * size);
    }
    for (const track of tracks) {
      const { cell } = (track.to ?? track.from)!;
      if (track.route.length === 0 && !covers(this.layout.shown, cell)) continue;
      const wasHeld = track.from !== undefined && sameCell(track.from.cell, beat!.hand.held.from);
      this.track(track, cellBox(cell), wasHeld, ({ letter }, [x, y]) =>
        scene.looks.piece(context, layer, letter, size, Math.round(x * size), Math.round(y * size)),
      );
    }
  }

  /** The top layer that has a piece in the cell being dragged. */
  private carriedLayer(): number {
    const { held, offset } = this.marks.hand;
    if (!held.from || !offset) return -1;
    const [x, y] = held.from;
    return Object.values(this.scene.view.layers).findLastIndex((rows) => rows[y]?.[x] !== EMPTY);
  }

  private objects(): void {
    const { context, scene, size } = this;
    const { looks, view } = scene;
    const { beat } = scene.timeline;
    const { held, offset } = this.marks.hand;
    const tracks = new Map(beat?.objects.map((track) => [(track.to ?? track.from)!.id, track]));
    const gone = [...tracks.values()].flatMap(({ from, to }) => (to ? [] : [from!]));
    const draw = (object: PlacedObject): void => {
      const track = tracks.get(object.id);
      if (track) {
        this.track(track, object, object.id === beat!.hand.held.object, (one, [x, y]) =>
          looks.object(context, { ...one, x, y }, size),
        );
      } else if (overlaps(object, this.layout.shown) && !(offset && object.id === held.object))
        looks.object(context, object, size);
    };
    const isFlat = ({ type }: PlacedObject): boolean => looks.game.objects![type].flat;
    const all = [...gone, ...view.objects];
    all.filter(isFlat).forEach(draw);
    drawWires(context, looks, view.objects, size);
    all.filter((object) => !isFlat(object)).forEach(draw);
  }

  /** A piece that slides, changes, appears or vanishes. `box` is where it ends, in cells. */
  private track<Thing>(
    { from, to, route }: Track<Thing>,
    box: Box,
    wasHeld: boolean,
    draw: (thing: Thing, at: Point) => void,
  ): void {
    const { beat, progress } = this.scene.timeline;
    const dropped =
      wasHeld && beat!.hand.offset && carriedTo(beat!.before, beat!.hand.held, beat!.hand.offset);
    const way: Route = dropped ? [[dropped, [box.x, box.y]]] : route;
    const { at, scale } =
      way.length > 0
        ? along(way, (dropped ? easeOut : easeInOut)(progress))
        : { at: [box.x, box.y] as Point, scale: 1 };
    const now = this.inPixels({ ...box, x: at[0], y: at[1] });
    const change = during(progress, 0.3, 1);
    const paint = (thing: Thing, alpha: number, grown: number): void =>
      softly(this.context, now, alpha, scale * grown, () => draw(thing, at));
    if (from && to) {
      // What travels shows its new self at once, so a figure faces the way that it goes.
      if (way.length === 0) paint(from, 1 - change ** 2, 1);
      paint(to, way.length === 0 ? change : 1, 1);
    } else if (from) paint(from, 1 - change, 1 - 0.5 * change);
    else paint(to!, easeOut(change), 0.5 + 0.5 * overshoot(change));
  }

  private badges(): void {
    const { context, scene, size } = this;
    const { beat, progress } = scene.timeline;
    const keyOf = ({ x, y }: Buried): string => `${x} ${y}`;
    const earlier = new Set(beat?.buried.map(keyOf));
    for (const one of scene.buried) {
      if (!covers(this.layout.shown, [one.x, one.y])) continue;
      const alpha = earlier.has(keyOf(one)) ? 1 : during(progress, 0.7, 1);
      softly(context, cellBox([0, 0]), alpha, 1, () => scene.looks.badge(context, one, size));
    }
  }

  private hand(): void {
    const { context, size } = this;
    const { looks, view } = this.scene;
    const { hand } = this.marks;
    const { held, offset } = hand;
    if (held.tray !== undefined) return this.trayGhost(held.tray, hand);
    const home = homeOf(view, held);
    if (!home) return;
    const targets = targetsOf(view, held);
    for (const cell of cellsOf(this.layout.shown)) {
      if (moveAt(view, held, cell, targets) !== undefined)
        spot(context, middleOf(this.inPixels(cellBox(cell))), size, looks.ink);
    }
    if (!offset) return outline(context, this.inPixels(home), size, looks.ink);
    const [x, y] = carriedTo(view, held, offset);
    const object = view.objects.find(({ id }) => id === held.object);
    const layer = this.carriedLayer();
    context.save();
    castShadow(context, size * 0.08);
    if (object) looks.object(context, { ...object, x, y }, size);
    else if (layer >= 0)
      looks.piece(
        context,
        layer,
        Object.values(view.layers)[layer][home.y][home.x],
        size,
        x * size,
        y * size,
      );
    context.restore();
  }

  private trayGhost(slot: number, { held, over }: Hand): void {
    const { context, size } = this;
    const { looks, view } = this.scene;
    if (!over) return;
    context.save();
    context.globalAlpha = moveAt(view, held, over) === undefined ? 0.22 : 0.65;
    for (const { cell, letter } of cellsCovered(view.tray[slot] ?? [], cornerUnder(view, slot, over))) {
      context.save();
      context.translate(cell[0] * size, cell[1] * size);
      looks.trayPiece(context, letter, size);
      context.restore();
    }
    context.restore();
  }

  private hint(click: Click): void {
    const { context, size } = this;
    const { view } = this.scene;
    const home = homeOf(view, click);
    const piece = click.tray === undefined ? null : view.tray[click.tray];
    const goals = piece
      ? cellsCovered(piece, click.cell).map(({ cell }) => cellBox(cell))
      : [{ ...(home ?? cellBox(click.cell)), x: click.cell[0], y: click.cell[1] }];
    for (const goal of goals) outline(context, this.inPixels(goal), size);
    if (home) arrow(context, middleOf(this.inPixels(home)), middleOf(this.inPixels(goals[0])), size);
  }

  /** They say how much more of the board there is. */
  private scrollBars(): void {
    const { width, height, origin, size } = this.layout;
    const { view, looks } = this.scene;
    const thick = Math.max(2, size * 0.1);
    const [across, down] = [width / (view.width * size), height / (view.height * size)];
    const bars = [
      across < 1 && rounded(-origin[0] * across, height - 2 * thick, width * across, thick, thick),
      down < 1 && rounded(width - 2 * thick, -origin[1] * down, thick, height * down, thick),
    ];
    for (const bar of bars) if (bar) fill(this.context, bar, `${looks.ink}99`);
  }

  private inPixels({ x, y, width, height }: Box): Box {
    const { size } = this;
    return { x: x * size, y: y * size, width: width * size, height: height * size };
  }
}

function cellBox([x, y]: Cell): Box {
  return { x, y, width: 1, height: 1 };
}
