// A plain interpreter of a compiled PuzzleScript game: cells are sets, every rule is tried at every cell, and a
// turn works on a copy of the map. It shares the compiler with the product, and nothing of the engine.
import type {
  CellChange,
  CellTest,
  Grid,
  Keypress,
  ObjectSet,
  Pattern,
  Program,
  Rule,
  RuleCell,
  RuleGroup,
} from '../../shared/puzzlescript';

const STEPS: Record<string, [number, number]> = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
const ROUNDS = 200;
const AGAIN_TURNS = 100;

interface Cell {
  x: number;
  y: number;
  objects: Set<number>;
  /** By layer: the ways that it is asked to move, and the rigid groups that asked, as PuzzleScript merges them. */
  ways: Map<number, Set<string>>;
  rigid: Map<number, number>;
}

/** Row by row, each cell's objects in ascending order. */
export type Position = readonly (readonly number[])[];
type Match = [Cell, RuleCell][];

/** Thrown for a rule, loop or chain of `again` that does not settle. */
export class Unsettled extends Error {}

const holds = (objects: Set<number>, set: ObjectSet) =>
  set.together ? set.objects.every((o) => objects.has(o)) : set.objects.some((o) => objects.has(o));

const passes = ({ objects, ways }: Cell, test: CellTest) =>
  test.all.every((o) => objects.has(o)) &&
  !test.none.some((o) => objects.has(o)) &&
  test.anyOf.every((some) => some.some((o) => objects.has(o))) &&
  test.movements.every(({ layer, way }) => ways.get(layer)?.has(way)) &&
  test.stillLayers.every((layer) => !ways.get(layer)?.size);

function contentsOf({ objects, ways }: Cell) {
  const movements = [...ways].flatMap(([layer, all]) => [...all].map((way) => layer + way));
  return [...objects, ...movements].sort().join();
}

function push(cell: Cell, layer: number, way: string) {
  cell.ways.set(layer, (cell.ways.get(layer) ?? new Set()).add(way));
}

/** One try at a turn. */
class Turn {
  readonly cells: Cell[];
  readonly byColumn: Cell[];
  commands = new Set<string>();
  message: string | null = null;

  constructor(
    private readonly game: PlainGame,
    position: Position,
  ) {
    this.cells = position.map((objects, i) => ({
      x: i % game.width,
      y: Math.floor(i / game.width),
      objects: new Set(objects),
      ways: new Map(),
      rigid: new Map(),
    }));
    this.byColumn = this.cells.toSorted((a, b) => a.x - b.x);
  }

  private next({ x, y }: Cell, direction: string): Cell | undefined {
    const [dx, dy] = STEPS[direction];
    return x + dx >= 0 && x + dx < this.game.width
      ? this.cells[(y + dy) * this.game.width + x + dx]
      : undefined;
  }

  private matchesFrom(start: Cell | undefined, [run, ...later]: Pattern, direction: string): Match[] {
    const match: Match = [];
    let cell = start;
    for (const wanted of run) {
      if (!cell || !passes(cell, wanted.test)) return [];
      match.push([cell, wanted]);
      cell = this.next(cell, direction);
    }
    if (later.length === 0) return [match];
    const matches: Match[] = [];
    for (; cell; cell = this.next(cell, direction))
      for (const rest of this.matchesFrom(cell, later, direction)) matches.push([...match, ...rest]);
    return matches;
  }

  private matchesOf({ patterns, direction }: Rule): Match[] {
    const starts = direction === 'up' || direction === 'down' ? this.byColumn : this.cells;
    let all: Match[] = [[]];
    for (const pattern of patterns) {
      const found = starts.flatMap((cell) => this.matchesFrom(cell, pattern, direction));
      all = found.flatMap((match) => all.map((earlier) => [...earlier, ...match]));
      if (all.length === 0) break;
    }
    return all;
  }

  private change(cell: Cell, change: CellChange, rigidGroup: number): boolean {
    const { program, pick } = this.game;
    const before = contentsOf(cell);
    const made = change.randomObjects.length > 0 ? [pick(change.randomObjects)] : [];
    const madeLayers = made.map((object) => program.objects[object].layer);
    for (const object of cell.objects)
      if (
        change.remove.includes(object) ||
        [...change.emptyLayers, ...madeLayers].includes(program.objects[object].layer)
      )
        cell.objects.delete(object);
    for (const { layer, way } of change.removeMovements) cell.ways.get(layer)?.delete(way);
    for (const layer of [...change.stopLayers, ...madeLayers]) cell.ways.delete(layer);
    for (const object of [...change.add, ...made]) cell.objects.add(object);
    for (const { layer, way } of change.addMovements) push(cell, layer, way);
    for (const layer of change.randomLayers) push(cell, layer, pick(Object.keys(STEPS)));

    const marks = rigidGroup > 0 && change.stopLayers.some((layer) => !cell.rigid.has(layer));
    if (marks)
      for (const layer of change.stopLayers) cell.rigid.set(layer, (cell.rigid.get(layer) ?? 0) | rigidGroup);
    return marks || contentsOf(cell) !== before;
  }

  private apply(rule: Rule, matches: Match[], group: RuleGroup): boolean {
    if (matches.length === 0) return false;
    const overruled =
      this.commands.has('cancel') || (this.commands.has('restart') && !rule.commands.includes('cancel'));
    if (!overruled) {
      if (rule.commands.includes('cancel') || rule.commands.includes('restart'))
        [this.commands, this.message] = [new Set(), null];
      for (const command of rule.commands) this.commands.add(command);
      this.message ??= rule.message;
    }
    const rigidGroup = rule.rigid ? this.game.rigidNumberOf(group) : 0;
    let changed = false;
    for (const match of matches) {
      if (!match.every(([cell, { test }]) => passes(cell, test))) continue;
      for (const [cell, { change }] of match)
        if (change && this.change(cell, change, rigidGroup)) changed = true;
    }
    return changed;
  }

  private runGroup(group: RuleGroup): boolean {
    if (group.random) {
      const all = group.rules.flatMap((rule) => this.matchesOf(rule).map((match) => ({ rule, match })));
      if (all.length === 0) return false;
      const { rule, match } = this.game.pick(all);
      return this.apply(rule, [match], group);
    }
    for (let round = 0; round < ROUNDS; round++)
      if (!group.rules.map((rule) => this.apply(rule, this.matchesOf(rule), group)).includes(true))
        return round > 0;
    throw new Unsettled();
  }

  run(groups: readonly RuleGroup[], barred = new Set<number>()) {
    let changed = false;
    let rounds = 0;
    for (let i = 0; i < groups.length; i++) {
      const group = groups[i];
      if (!barred.has(this.game.rigidNumberOf(group)) && this.runGroup(group)) changed = true;
      if (!group.loop || !changed) continue;
      if (++rounds > ROUNDS) throw new Unsettled();
      changed = false;
      i = group.loop.first - 1;
    }
  }

  /** Returns the rigid groups whose movements were blocked. */
  move(): number[] {
    const { layers } = this.game.program;
    for (let moved = true; moved;) {
      moved = false;
      for (const cell of this.byColumn) {
        for (const [layer, ways] of cell.ways) {
          const [way] = ways;
          if (ways.size === 1 && way !== 'action') {
            const target = this.next(cell, way);
            if (!target || layers[layer].some((object) => target.objects.has(object))) continue;
            for (const object of layers[layer]) if (cell.objects.delete(object)) target.objects.add(object);
            moved = true;
          }
          cell.ways.delete(layer);
        }
      }
    }
    return this.cells.flatMap((cell) => {
      const blocked = [...cell.ways.keys()].filter((layer) => cell.rigid.has(layer));
      cell.ways.clear();
      return cell.rigid.get(Math.min(...blocked)) ?? [];
    });
  }
}

export class PlainGame {
  readonly width: number;
  position: Position;
  checkpoint: Position;
  won = false;
  /** Those of the last key, or of the start. */
  messages: string[] = [];
  history: Position[] = [];
  private readonly rigidGroups: RuleGroup[];

  /** The grid must have its background filled in. */
  constructor(
    readonly program: Program,
    grid: Grid,
    private readonly random = () => 0,
  ) {
    this.width = grid.width;
    this.position = this.checkpoint = grid.cells;
    this.rigidGroups = program.groups.filter(({ rules }) => rules.some(({ rigid }) => rigid));
    if (program.prelude.runRulesOnLevelStart) this.playOn(this.play('tick', 'opening'));
    this.history = [];
  }

  readonly pick = <T>(items: readonly T[]) => items[Math.floor(this.random() * items.length)];

  rigidNumberOf(group: RuleGroup) {
    return this.rigidGroups.indexOf(group) + 1;
  }

  press(key: Keypress) {
    const { noUndo, noRestart } = this.program.prelude;
    this.messages = [];
    if (key === 'restart') this.playOn(!noRestart && this.restart());
    else if (key !== 'undo') this.playOn(this.play(key));
    else if (!noUndo) {
      while (this.history.length > 0 && this.isNow(this.history.at(-1)!)) this.history.pop();
      this.position = this.history.pop() ?? this.position;
    }
  }

  private isNow(position: Position) {
    return position.every((cell, i) => cell.join() === this.position[i].join());
  }

  private tryTurn(input: string) {
    const { player, objects, groups, lateGroups, prelude } = this.program;
    for (const barred = new Set<number>(); ;) {
      const turn = new Turn(this, this.position);
      const players = input === 'tick' ? [] : turn.cells.filter((cell) => holds(cell.objects, player));
      for (const cell of players)
        for (const object of player.objects)
          if (cell.objects.has(object)) push(cell, objects[object].layer, input);
      turn.run(groups, barred);
      const blocked = turn.move().filter((group) => !barred.has(group));
      for (const group of blocked) barred.add(group);
      if (blocked.length > 0) continue;

      turn.run(lateGroups);
      const stayed = players.every((cell) => holds(cell.objects, { ...player, together: false }));
      if (prelude.requirePlayerMovement && players.length > 0 && stayed)
        [turn.commands, turn.message] = [new Set(['cancel']), null];
      const position = turn.cells.map((cell) => [...cell.objects].sort((a, b) => a - b));
      return { commands: turn.commands, message: turn.message, position, changed: !this.isNow(position) };
    }
  }

  /** This and `restart` return whether a turn of `again` is asked for. */
  private play(input: string, opening?: 'opening' | 'reopening'): boolean {
    const { commands, message, position, changed } = this.tryTurn(input);
    if (message) this.messages.push(message);
    if (commands.has('cancel')) return false;
    if (commands.has('restart') && opening !== 'reopening') {
      const again = this.restart();
      this.won = !opening && this.conditionsHold();
      return again;
    }
    if ((changed && input !== 'tick') || commands.has('restart')) this.history.push(this.position);
    this.position = position;
    this.won = !opening && (commands.has('win') || this.conditionsHold());
    if (commands.has('checkpoint') && !this.won) this.checkpoint = position;
    return commands.has('again') && changed;
  }

  private restart(): boolean {
    this.history.push(this.position);
    this.position = this.checkpoint;
    return this.program.prelude.runRulesOnLevelStart && this.play('tick', 'reopening');
  }

  private playOn(asked: boolean) {
    for (let again = asked, turns = 0; again && !this.won; turns++) {
      if (turns > AGAIN_TURNS) throw new Unsettled();
      // The turn is tried out first, and played only if it would do something.
      const { commands, message, changed } = this.tryTurn('tick');
      const matters = commands.has('cancel')
        ? commands.size > 1 || message !== null
        : changed || commands.has('restart') || commands.has('win');
      again = matters && this.play('tick');
    }
  }

  private conditionsHold() {
    const { winConditions } = this.program;
    const cells = this.position.map((cell) => new Set(cell));
    const met = winConditions.map(({ quantity, subject, on }) => {
      const placed = cells.filter((cell) => holds(cell, subject)).map((cell) => !on || holds(cell, on));
      return quantity === 'all' ? !placed.includes(false) : placed.includes(true) === (quantity === 'some');
    });
    return met.length > 0 && !met.includes(false);
  }
}
