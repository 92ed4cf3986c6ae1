import type { Drafts, Fill } from '../../core/fill';
import type { Place } from '../../core/finding';
import type { Plan, Role } from '../../core/game';
import type { JsonObject } from '../../base/json';
import { clamp } from '../../base/numbers';
import type { Rng } from '../../base/rng';
import { plural } from '../../base/text';
import { dullness, flawsOf } from './fillCosts';
import { Painter } from './fillPainter';
import { buttonName, COLORS, MAX_COUNT, SLOTS } from './level';
import { finish } from '../../base/job';
import { solveLevel } from './solver';
import type { Button, CollapseLevel } from './types';

type Draft = Pick<CollapseLevel, 'rows' | 'buttons'>;

const PAINT_CHANCE = 0.4;
const SECOND_STEP_CHANCE = 0.25;
const COUNT_REACH = 3;
/** No button takes more than this share of the blocks, so that falling does most of the work. */
const LARGEST_SHARE = 0.3;
const LEAST_TOP_COUNT = 6;

export const fill: Fill<CollapseLevel, Draft> = {
  drawingErrors: ['unsupported-start'],
  patience: 1200,
  drafts,
};

function drafts(
  document: JsonObject,
  level: CollapseLevel,
  { role }: Plan,
  { cells = [], fields = [] }: Place,
): Drafts<Draft> {
  const painter = new Painter(level, cells);
  const queue = new Queue(level, queueLength(level, role), fields, painter.blocks);
  const step = (draft: Draft, rng: Rng): Draft =>
    rng.float() < PAINT_CHANCE
      ? { ...draft, rows: painter.vary(draft.rows, rng) }
      : { ...draft, buttons: queue.vary(draft.buttons, rng) };
  // Each button keeps the fields of the one that stood in its place.
  const written = document.buttons as readonly JsonObject[];
  return {
    first: { rows: level.rows, buttons: queue.first },
    draw: (rng) => ({ rows: level.rows, buttons: queue.draw(rng) }),
    vary: (draft, rng) => step(rng.float() < SECOND_STEP_CHANCE ? step(draft, rng) : draft, rng),
    document: ({ rows, buttons }) => ({
      ...document,
      rows,
      buttons: buttons.map((button, i) => ({ ...written[i], ...button })),
    }),
    describe({ rows, buttons }) {
      const changed = painter.changed(rows);
      return `${changed > 0 ? `Recolour ${plural(changed, 'block')} and queue` : 'Queue'} ${buttons.map(buttonName).join(', ')}`;
    },
    assess(draft) {
      const solution = finish(solveLevel({ ...level, ...draft }));
      const flaws = flawsOf(solution, role);
      return { flaws, blemish: painter.untidiness(draft.rows) + dullness(solution, role, flaws === 0) };
    },
  };
}

/** The designer's own, unless that would be a finding. */
function queueLength({ buttons, moves }: CollapseLevel, role: Role): number {
  return role === 'tutorial'
    ? Math.min(SLOTS, Math.max(buttons.length, moves))
    : Math.max(buttons.length, moves + SLOTS - 1);
}

class Queue {
  readonly first: readonly Button[];
  private readonly free: readonly number[];
  private readonly topCount: number;

  constructor(
    { buttons }: CollapseLevel,
    wanted: number,
    frozen: NonNullable<Place['fields']>,
    blocks: number,
  ) {
    const held = frozen.filter(([field]) => field === 'buttons').map((path) => path.at(1));
    const isAllHeld = held.includes(undefined);
    const length = isAllHeld ? buttons.length : Math.max(wanted, ...held.map((index) => Number(index) + 1));
    this.first = Array.from(
      { length },
      (_, i) => buttons.at(i) ?? { color: COLORS[i % COLORS.length], count: i + 1 },
    );
    // A button with only its count or its colour frozen may still change; the search drops the wrong changes.
    const isHeld = (i: number): boolean =>
      frozen.some((path) => path.length === 2 && path[0] === 'buttons' && path[1] === i);
    this.free = isAllHeld ? [] : [...this.first.keys()].filter((i) => !isHeld(i));
    this.topCount = clamp(Math.ceil(blocks * LARGEST_SHARE), LEAST_TOP_COUNT, MAX_COUNT);
  }

  draw(rng: Rng): readonly Button[] {
    return this.first.map((button, i) => (this.free.includes(i) ? this.anyButton(rng) : button));
  }

  vary(buttons: readonly Button[], rng: Rng): readonly Button[] {
    if (this.free.length === 0) return buttons;
    const [i, other] = [0, 1].map(() => this.free[rng.int(this.free.length)]);
    const { color, count } = this.anyButton(rng);
    const nudged = buttons[i].count + (1 + rng.int(COUNT_REACH)) * (rng.int(2) === 0 ? -1 : 1);
    switch (rng.int(5)) {
      case 0:
        return buttons.with(i, buttons[other]).with(other, buttons[i]);
      case 1:
        return buttons.with(i, { color, count });
      case 2:
        return buttons.with(i, { ...buttons[i], count });
      case 3:
        return buttons.with(i, { ...buttons[i], color });
      default:
        return buttons.with(i, { ...buttons[i], count: clamp(nudged, 1, this.topCount) });
    }
  }

  private anyButton(rng: Rng): Button {
    return { color: COLORS[rng.int(COLORS.length)], count: 1 + rng.int(this.topCount) };
  }
}
