import type { Cell } from '../../../../shared/core/finding';
import type { Click } from '../../../../shared/userGames/view';
import { during, easeInOut, easeOut } from '../../../board/play/motion/easing';
import { STACK_RIM, type Looks } from '../looks';
import { fill, rounded } from '../shapes';
import { tubeInside } from '../stackShapes';
import { targetsOf, type Point } from './gestures';
import type { StackLayout } from './layout';
import type { Passage, Placed } from './matchLetters';
import { along } from './motion';
import { arrow, outline, softly, spot } from './paintMarks';
import type { Hand, Marks, Pour, Scene } from './scene';

type Context = CanvasRenderingContext2D;

/** In cells: how far a tube that is picked rises, and how far over its stack a piece is carried. */
const [RISE, CLEARANCE] = [0.45, 1.45];
/** The part of a pour in which the liquid runs. */
const [FLOW_START, FLOW_END] = [0.3, 0.74];

/** One frame of a board of stacks. */
export class StackPainter {
  private readonly looks: Looks;
  private readonly size: number;

  constructor(
    private readonly context: Context,
    private readonly scene: Scene,
    private readonly layout: StackLayout,
    private readonly marks: Marks,
  ) {
    this.looks = scene.looks;
    this.size = layout.size;
  }

  paint(): void {
    const { view, timeline } = this.scene;
    const { beat, progress } = timeline;
    const pour = beat?.pour;
    const picked = this.marks.hand.held.from?.[0];
    const isBusy = beat?.stacked.some(({ from, to }) => from?.cell[0] === picked || to?.cell[0] === picked);
    const held = isBusy ? undefined : picked;
    view.stacks.forEach((letters, stack) => {
      this.shadow(stack);
      if (stack === held || stack === pour?.from) return;
      const coming = beat?.stacked.filter(({ to }) => to?.cell[0] === stack).length ?? 0;
      const flowed = pour ? during(progress, FLOW_START, FLOW_END) : 0;
      this.stack(letters, this.layout.cornerOf(stack), letters.length - coming * (1 - flowed));
    });
    if (pour) this.pour(pour, beat.before.stacks[pour.from], beat.hand, progress);
    else beat?.stacked.forEach((one, i, all) => this.passage(one, i, all.length, beat.hand, progress));
    if (held !== undefined) this.held(held);
    if (this.marks.shown) this.hint(this.marks.shown);
  }

  private stack(letters: string, corner: Point, level = letters.length): void {
    this.at(corner, () => this.looks.stack(this.context, letters, this.layout.places, this.size, level));
  }

  private shadow(stack: number): void {
    const { context, size } = this;
    const [x, y] = this.layout.cornerOf(stack);
    context.beginPath();
    context.ellipse(x + size / 2, y + (this.layout.places + 0.19) * size, size * 0.62, size * 0.11, 0, 0, 7);
    context.fillStyle = 'rgb(0 0 0 / 22%)';
    context.fill();
  }

  /** A tube of liquid is picked up whole. From any other stack, the top piece is. */
  private held(stack: number): void {
    const { context, scene, size } = this;
    const { hand } = this.marks;
    const letters = scene.view.stacks[stack];
    const lift = easeOut(scene.lift);
    for (const { cell } of targetsOf(scene.view, hand.held))
      spot(context, this.over(cell[0]), size, this.looks.ink);
    if (letters === '' || this.looks.isLiquid(letters.at(-1)!))
      return this.stack(letters, this.tubeInHand(stack, hand, lift));
    this.stack(letters.slice(0, -1), this.layout.cornerOf(stack));
    const { at } = along([[this.placeOf([stack, letters.length - 1]), this.pieceInHand(stack, hand)]], lift);
    this.at(at, () => this.looks.stackPiece(context, letters.at(-1)!, size));
  }

  private tubeInHand(stack: number, { offset = [0, 0] }: Hand, lift: number): Point {
    const [x, y] = this.layout.cornerOf(stack);
    return [x + offset[0] * this.size, y + (offset[1] - RISE * lift) * this.size];
  }

  private pieceInHand(stack: number, { offset = [0, 0] }: Hand): Point {
    const [x, y] = this.layout.cornerOf(stack);
    return [x + offset[0] * this.size, y + (offset[1] - CLEARANCE) * this.size];
  }

  /** Up, across and down, each piece a little after the one before. */
  private passage(
    { from, to }: Passage<Placed>,
    i: number,
    count: number,
    hand: Hand,
    progress: number,
  ): void {
    const { context, size } = this;
    const delay = Math.min(0.14, 0.45 / count);
    const share = during(progress, i * delay, 1 - (count - 1 - i) * delay);
    const { letter, cell } = (to ?? from)!;
    const draw = (at: Point): void => this.at(at, () => this.looks.stackPiece(context, letter, size));
    if (!from || !to) {
      const [x, y] = this.placeOf(cell);
      const there = to ? share : 1 - share;
      return softly(context, { x, y, width: size, height: size }, there, 0.5 + there / 2, () => draw([x, y]));
    }
    const above = (stack: number): Point => this.pieceInHand(stack, { held: {} });
    const [source, goal] = [from.cell[0], to.cell[0]];
    const wasHeld = i === 0 && hand.held.from?.[0] === source;
    const start = wasHeld ? [this.pieceInHand(source, hand)] : [this.placeOf(from.cell), above(source)];
    const stops = [
      ...(source === goal ? [this.placeOf(from.cell)] : [...start, above(goal)]),
      this.placeOf(to.cell),
    ];
    const route = stops.slice(1).map((stop, leg) => [stops[leg], stop] as const);
    draw(along(route, easeInOut(share)).at);
  }

  /** The tube goes over the other, tips until its liquid reaches the lip, and goes home. */
  private pour({ from, to, amount }: Pour, letters: string, hand: Hand, progress: number): void {
    const { context, size, looks } = this;
    const { places, width } = this.layout;
    const goal = this.layout.cornerOf(to);
    // Its foot swings towards the middle of the screen, where there is room.
    const side = goal[0] + size / 2 < width / 2 ? -1 : 1;
    const flowed = during(progress, FLOW_START, FLOW_END);
    const level = letters.length - amount * flowed;
    const out = easeInOut(Math.min(during(progress, 0, FLOW_START), 1 - during(progress, FLOW_END, 1)));
    const isHeld = flowed < 1 && hand.held.from?.[0] === from;
    const rest = isHeld ? this.tubeInHand(from, hand, 1) : this.layout.cornerOf(from);
    const lip: Point = [(0.5 + side / 2) * size, -0.34 * size];
    const spout: Point = [goal[0] + size / 2, goal[1] - 0.8 * size];
    const { at } = along([[[rest[0] + lip[0], rest[1] + lip[1]], spout]], out);
    const angle = out * spillAngle(places, level);

    if (flowed > 0 && flowed < 1) {
      const filled = this.scene.view.stacks[to].length - amount * (1 - flowed);
      const drop = goal[1] + (places - filled) * size - spout[1];
      const { color } = looks.stackPieces.get(letters[Math.ceil(level) - 1])!;
      fill(context, rounded(spout[0] - size * 0.07, spout[1], size * 0.14, drop, size * 0.07), color);
    }
    context.save();
    context.translate(...at);
    const upright = context.getTransform();
    context.rotate(side * angle);
    context.translate(-lip[0], -lip[1]);
    const vessel = (): void => looks.stack(context, '', places, size);
    if (looks.stackArt) vessel();
    context.save();
    context.scale(size / 100, size / 100);
    context.clip(tubeInside(places));
    context.setTransform(upright);
    const surfaceAt = surfaces(places, angle);
    for (let place = Math.ceil(level) - 1; place >= 0; place--) {
      const reach = (places + 2) * size;
      const top = surfaceAt(Math.min(level, place + 1)) * size;
      fill(context, rounded(-reach, top, 2 * reach, reach, 0), looks.stackPieces.get(letters[place])!.color);
    }
    context.restore();
    if (!looks.stackArt) vessel();
    context.restore();
  }

  private hint({ from, cell }: Click): void {
    const { context, size } = this;
    if (from) return arrow(context, this.over(from[0]), this.over(cell[0]), size, size);
    const [x, y] = this.layout.cornerOf(cell[0]);
    const rim = (STACK_RIM.top + 0.1) * size;
    const box = {
      x: x - rim / 2,
      y: y - rim,
      width: size + rim,
      height: this.layout.places * size + 1.6 * rim,
    };
    outline(context, box, size);
  }

  private over(stack: number): Point {
    const [x, y] = this.layout.cornerOf(stack);
    return [x + this.size / 2, y - 0.72 * this.size];
  }

  private placeOf([stack, place]: Cell): Point {
    const [x, y] = this.layout.cornerOf(stack);
    return [x, y + (this.layout.places - 1 - place) * this.size];
  }

  private at([x, y]: Point, draw: () => void): void {
    this.context.save();
    this.context.translate(Math.round(x), Math.round(y));
    draw();
    this.context.restore();
  }
}

/** For a tube that is tipped about its lip: how far under the lip, in cells, so many places of liquid reach. */
function surfaces(places: number, angle: number): (level: number) => number {
  const length = places + 0.34;
  const [across, down] = [12, 96];
  const depths = Float32Array.from({ length: across * down }, (_, i) => {
    const [fromLip, fromMouth] = [
      ((i % across) + 0.5) / across,
      ((Math.floor(i / across) + 0.5) / down) * length,
    ];
    return fromMouth * Math.cos(angle) - fromLip * Math.sin(angle);
  }).sort();
  return (level) => depths[Math.round((1 - level / length) * (depths.length - 1))];
}

/** The angle at which so many places of liquid just reach the lip. */
function spillAngle(places: number, level: number): number {
  const length = places + 0.34;
  const air = length - level;
  return air < length / 2 ? Math.atan(2 * air) : Math.atan2(length ** 2, 2 * level);
}
