// A game for Levelwright: a penguin slides over ice, through portals and past switches, to reach a fish.
// Change it into your own game. Levelwright reloads this file each time you save it.
// Every entry is explained in levelwright.d.ts, beside this file.
import type { Finding, GameObject, GridGame, Level, ObjectType } from 'levelwright';

// A position. It may be anything, but never change one: `apply` returns a new one.
interface State {
  readonly x: number;
  readonly y: number;
  /** The ids of the switches that are on, in order, so that equal positions have equal keys. */
  readonly on: readonly string[];
}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
type Move = keyof typeof STEPS;
const MOVES = Object.keys(STEPS) as Move[];

const GLOWS = { violet: '#C08BFF', orange: '#FFA94D', green: '#69E59B', pink: '#FF8AC6' };
const DOORS = ['door', 'openDoor'];

// A link is drawn as a wire in the editor. A `flat` object may share its cell with the penguin.
const SWITCH: ObjectType = {
  label: 'Switch',
  description: 'Each time the penguin crosses it, its doors open or shut.',
  color: '#FFC933',
  art: 'art/portals/switch.svg',
  flat: true,
  teach: true,
  links: { doors: { label: 'Works', to: DOORS, many: true, required: true } },
};

function thingAt(x: number, y: number, level: Level): GameObject | undefined {
  return level.objects.find((one) => one.x === x && one.y === y && one.type !== 'penguin');
}

/** Each of its switches that is on turns a door from how it was placed. */
function isShut(door: GameObject, { on }: State, level: Level): boolean {
  const turns = on.filter((id) => level.object(id).links.doors.includes(door.id)).length;
  return (door.type === 'door') === (turns % 2 === 0);
}

/** One cell further, or undefined if something is in the way. */
function step(state: State, move: Move, level: Level): State | undefined {
  const [x, y, { on }] = [state.x + STEPS[move][0], state.y + STEPS[move][1], state];
  if ((level.at('ground', x, y) ?? '#') === '#') return undefined;
  const thing = thingAt(x, y, level);
  if (thing?.type === 'portal') {
    const other = level.object(thing.links.pair[0]);
    return { x: other.x, y: other.y, on };
  }
  if (thing?.type === 'switch')
    return {
      x,
      y,
      on: on.includes(thing.id) ? on.filter((id) => id !== thing.id) : [...on, thing.id].sort(),
    };
  return thing && DOORS.includes(thing.type) && isShut(thing, state, level) ? undefined : { x, y, on };
}

const keyOf = ({ x, y, on }: State): string => [x, y, ...on].join();
const hasFish = ({ x, y }: State, level: Level): boolean => thingAt(x, y, level)?.type === 'fish';

/** Where a move ends. Undefined if the penguin cannot start, or portals would keep it sliding for ever. */
function slide(from: State, move: Move, level: Level): State | undefined {
  const passed = new Set<string>();
  let state = step(from, move, level);
  while (state && level.at('ground', state.x, state.y) === '~' && !hasFish(state, level)) {
    if (passed.has(keyOf(state))) return undefined;
    passed.add(keyOf(state));
    const next = step(state, move, level);
    if (!next) break;
    state = next;
  }
  return state;
}

export default {
  format: 1,
  title: 'Portals',
  help: 'Bring the penguin to the fish. On ice it slides until something stops it.',

  // A layer is a grid of letters. An empty cell is snow, where the penguin stops.
  layers: {
    ground: {
      label: 'Ground',
      palette: {
        '~': { label: 'Ice', look: 'tile', color: '#A5DDF5', art: 'art/portals/ice.svg' },
        '#': { label: 'Rock', look: 'tile', color: '#66738C', art: 'art/portals/rock.svg' },
      },
    },
  },
  // Objects are placed over the layers. With `teach`, the campaign wants a tutorial for the first of a kind.
  objects: {
    penguin: { label: 'Penguin', color: '#4C9BF0', art: 'art/portals/penguin.svg' },
    fish: { label: 'Fish', color: '#FF8A3D', art: 'art/portals/fish.svg' },
    portal: {
      label: 'Portal',
      description: 'The penguin comes out of its pair, and keeps its direction.',
      color: GLOWS.violet,
      art: 'art/portals/portal.svg',
      flat: true,
      teach: true,
      // The rules ignore it. A choice with `colors` tints the art, so that players can tell the pairs apart.
      properties: { glow: { label: 'Glow', default: 'violet', options: Object.keys(GLOWS), colors: GLOWS } },
      links: { pair: { label: 'Leads to', to: 'portal', mutual: true, required: true } },
    },
    switch: SWITCH,
    door: { label: 'Door', color: '#D9A05B', art: 'art/portals/door.svg' },
    openDoor: { label: 'Open door', color: '#D9A05B', art: 'art/portals/open-door.svg', flat: true },
    // Nobody places this one: `draw` shows it.
    switchOn: { ...SWITCH, label: 'Switch, on', art: 'art/portals/switch-on.svg', paint: false },
  },
  // Behind the board, and under every cell.
  background: '#33415F',
  floor: 'art/portals/snow.svg',
  size: { min: 3, max: 32 },
  // What a new level starts as.
  blank: {
    ground: ['#######', '#.~~~~#', '#~~~~~#', '#~~~~~#', '#~~~~~#', '#~~~~.#', '#######'],
    objects: [
      { type: 'penguin', x: 1, y: 1 },
      { type: 'fish', x: 5, y: 5 },
    ],
  },
  // Turning or flipping a level gives the same puzzle, so twins are looked for in every orientation.
  symmetry: 'all',

  // The rules.
  start(level) {
    const [{ x, y }] = level.objectsOf('penguin');
    return { x, y, on: [] };
  },
  moves: (state, level) => MOVES.filter((move) => slide(state, move, level)),
  apply: (state, move, level) => slide(state, move, level)!,
  outcome: (state, level) => (hasFish(state, level) ? 'won' : 'playing'),
  // From 0 to 1. The bots steer by it, unless you give them a `heuristic`.
  progress({ x, y }, level) {
    const [fish] = level.objectsOf('fish');
    return 1 - (Math.abs(fish.x - x) + Math.abs(fish.y - y)) / (level.width + level.height);
  },
  // The solver visits each key once, so a key must hold all that matters to the rest of the game.
  key: keyOf,

  // The playtest. Give each object's id and whatever has changed. One that is left out is gone.
  keys: { ArrowUp: 'up', ArrowDown: 'down', ArrowLeft: 'left', ArrowRight: 'right' },
  draw: (state, level) => ({
    objects: level.objects.flatMap((one) => {
      const { id, type, links } = one;
      if (type === 'penguin') return { id, x: state.x, y: state.y };
      if (type === 'fish' && hasFish(state, level)) return [];
      if (DOORS.includes(type)) return { id, type: isShut(one, state, level) ? 'door' : 'openDoor' };
      return state.on.includes(id) ? { id, type: 'switchOn', links } : { id };
    }),
  }),

  // Your own design rules. A level with an error is never started. Levelwright checks the links itself.
  findings(level) {
    const error = (code: string, message: string, things: readonly GameObject[]): Finding[] => [
      { code, severity: 'error', message, cells: things.flatMap(({ cells }) => cells) },
    ];
    for (const type of ['penguin', 'fish']) {
      const all = level.objectsOf(type);
      if (all.length !== 1) return error(`one-${type}`, `A level needs exactly one ${type}.`, all);
    }
    const buried = level.objects.filter(({ x, y }) => level.at('ground', x, y) === '#');
    if (buried.length > 0) return error('in-a-rock', 'Something stands in a rock.', buried);
    const piled = level.objects.filter(
      (one) => one.type !== 'penguin' && thingAt(one.x, one.y, level) !== one,
    );
    return piled.length > 0 ? error('shared-cell', 'Only the penguin may share a cell.', piled) : [];
  },
} satisfies GridGame<State, Move>;
