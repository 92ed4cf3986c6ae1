import type { Rng } from '../../../shared/base/rng';
import type { GameObject, GridGame, Level } from '../../../shared/userGames/public';

const COLOURS = [...'RGBYPC'];
const NAMES = ['Red', 'Green', 'Blue', 'Yellow', 'Purple', 'Cyan'];

export const colourPalette = (kind?: string) =>
  Object.fromEntries(COLOURS.map((letter, i) => [letter, { label: NAMES[i], kind }]));

type Pour = readonly [from: number, to: number];
const isDone = (tube: string, level: Level) => tube === '' || tube === tube[0].repeat(level.fields.depth);

/** One ball at a time, onto its own colour or into an empty tube. */
export const tubes = (kind?: string) =>
  ({
    title: 'Tubes',
    stacks: { label: 'Tubes', palette: colourPalette(kind), capacity: 'depth' },
    fields: { depth: { label: 'Depth', default: 3, min: 2, max: 6 } },
    start: (level) => level.stacks,
    moves: (state, level) =>
      state.flatMap((from, i) =>
        state.flatMap((to, j): Pour[] =>
          i !== j && from && to.length < level.fields.depth && (!to || to.at(-1) === from.at(-1))
            ? [[i, j]]
            : [],
        ),
      ),
    apply: (state, [from, to]) =>
      state.with(from, state[from].slice(0, -1)).with(to, state[to] + state[from].at(-1)),
    outcome: (state, level) => (state.every((tube) => isDone(tube, level)) ? 'won' : 'playing'),
    progress: (state, level) => state.filter((tube) => tube && isDone(tube, level)).length / state.length,
    key: (state) => state.toSorted().join(),
    draw: (stacks) => ({ stacks }),
    click: ([fromStack, stack]) => ({ fromStack, stack }),
  }) satisfies GridGame<readonly string[], Pour>;

/** The same rules on a grid, with a column for each tube. */
export const gridTubes = (kind?: string) => ({
  ...tubes(kind),
  ...{ stacks: undefined, click: undefined, draw: () => ({ layers: {} }) },
  layers: { balls: { label: 'Balls', palette: colourPalette(kind) } },
  start: ({ layers: { balls } }: Level) =>
    [...balls[0]].map((_, x) =>
      balls
        .map((row) => row[x])
        .reverse()
        .join('')
        .replaceAll('.', ''),
    ),
});

export function shuffled<Item>(items: readonly Item[], rng: Rng): Item[] {
  return items
    .map((item) => ({ item, rank: rng.float() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

export function dealtTubes(rng: Rng, colours = 6): string[] {
  const balls = shuffled(
    COLOURS.slice(0, colours).flatMap((letter) => [letter, letter, letter]),
    rng,
  );
  return [...balls.join('').match(/.../g)!, '', ''];
}

export function recoloured(rows: readonly string[], rng: Rng): string[] {
  const names = shuffled(COLOURS, rng);
  return rows.map((row) => row.replace(/[A-Z]/g, (letter) => names[COLOURS.indexOf(letter)]));
}

type Slide = readonly [car: number, by: number];
const slid = (car: GameObject, by: number) =>
  car.direction === 'right' ? { ...car, x: car.x + by } : { ...car, y: car.y + by };
const cellsAt = (car: GameObject, by: number) =>
  car.cells.map(([x, y]) => (car.direction === 'right' ? [x + by, y] : [x, y + by]));
const isOut = (state: readonly number[], level: Level) =>
  level.objects.some(
    (car, i) => car.type === 'taxi' && cellsAt(car, state[i]).some(([x, y]) => level.at('lot', x, y) === 'E'),
  );

/** Cars slide along their length, and the taxi must reach the exit. */
export const cars = {
  title: 'Cars',
  layers: { lot: { label: 'Lot', palette: { '#': { label: 'Wall' }, E: { label: 'Exit' } } } },
  objects: {
    taxi: { label: 'Taxi', size: [2, 1], directions: ['right', 'down'], art: 'art/taxi.svg' },
    car: {
      ...{ label: 'Car', size: [2, 1], maxSize: [3, 1], directions: ['right', 'down'], teach: true },
      properties: {
        paint: { label: 'Paint', default: 'red', options: ['red', 'blue'], colors: { red: '#FF0000' } },
      },
    },
  },
  size: { min: 2, max: 128 },
  symmetry: 'all',
  start: (level) => level.objects.map(() => 0),
  moves(state, level) {
    const taken = new Map(
      level.objects.flatMap((car, i) => cellsAt(car, state[i]).map(([x, y]) => [y * 200 + x, i])),
    );
    return level.objects.flatMap((car, i) =>
      [-1, 1]
        .filter((by) =>
          cellsAt(car, state[i] + by).every(
            ([x, y]) => (level.at('lot', x, y) ?? '#') !== '#' && (taken.get(y * 200 + x) ?? i) === i,
          ),
        )
        .map((by): Slide => [i, by]),
    );
  },
  apply: (state, [car, by]) => state.with(car, state[car] + by),
  outcome: (state, level) => (isOut(state, level) ? 'won' : 'playing'),
  progress: () => 0,
  key: (state) => state.join(),
  draw: (state, level) => ({ objects: level.objects.map((car, i) => slid(car, state[i])) }),
  click([car, by], state, level) {
    const { id, x, y } = slid(level.objects[car], state[car] + by);
    return { object: id, cell: [x, y] };
  },
} satisfies GridGame<readonly number[], Slide>;

export const LOT = ['#######', '#.....#', '#.....#', '#.....E', '#.....#', '#.....#', '#######'];

export function parkedCars(rng: Rng, count = 6) {
  const objects = [{ type: 'taxi', x: 1, y: 3, width: 2, height: 1, direction: 'right' }];
  while (objects.length <= count) {
    const [length, isDown] = [2 + rng.int(2), rng.int(2) === 0];
    const [width, height] = isDown ? [1, length] : [length, 1];
    const [x, y] = [1 + rng.int(6 - width), 1 + rng.int(6 - height)];
    const isFree = objects.every(
      (o) => x >= o.x + o.width || o.x >= x + width || y >= o.y + o.height || o.y >= y + height,
    );
    if (isFree && (isDown || y !== 3))
      objects.push({ type: 'car', x, y, width, height, direction: isDown ? 'down' : 'right' });
  }
  return { lot: LOT, objects };
}

const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
type Walker = readonly [x: number, y: number];

/** Walk to the goal, through pairs of portals. Its switches, doors and lists are there to be read and written. */
export const portals = {
  title: 'Portals',
  layers: { floor: { label: 'Floor', palette: { '#': { label: 'Wall' }, G: { label: 'Goal' } } } },
  objects: {
    player: { label: 'Player' },
    portal: {
      label: 'Portal',
      flat: true,
      links: { twin: { label: 'Leads to', to: 'portal', mutual: true, required: true } },
    },
    door: { label: 'Door', properties: { open: { label: 'Open', default: false } } },
    lever: { label: 'Lever', flat: true, links: { opens: { label: 'Opens', to: 'door', many: true } } },
  },
  fields: {
    lives: { label: 'Lives', default: 3, min: 1, max: 9 },
    winds: {
      label: 'Winds',
      default: ['east'],
      max: 4,
      of: { label: 'Wind', default: 'east', options: ['east', 'west'] },
    },
    waves: {
      ...{ label: 'Waves', default: [] },
      of: { size: { label: 'Size', default: 2, min: 1, max: 5 }, fast: { label: 'Fast', default: false } },
    },
  },
  knobs: { speed: { label: 'Speed', default: 1, min: 1, max: 3 } },
  size: { min: 2, max: 128 },
  start: (level) => level.objectsOf('player')[0].cells[0],
  moves: ([x, y], level) =>
    (Object.keys(STEPS) as (keyof typeof STEPS)[]).filter(
      (way) => (level.at('floor', x + STEPS[way][0], y + STEPS[way][1]) ?? '#') !== '#',
    ),
  apply([left, top], way, level) {
    const [x, y] = [left + STEPS[way][0], top + STEPS[way][1]];
    const portal = level.objectsOf('portal').find((one) => one.x === x && one.y === y);
    return portal ? level.object(portal.links.twin[0]).cells[0] : [x, y];
  },
  outcome: ([x, y], level) => (level.at('floor', x, y) === 'G' ? 'won' : 'playing'),
  progress: () => 0,
  key: (state) => state.join(),
  draw: ([x, y], level) => ({
    objects: level.objects.map(({ id, type }) => (type === 'player' ? { id, x, y } : { id })),
  }),
} satisfies GridGame<Walker, keyof typeof STEPS>;

export const TWO_ROOMS = {
  floor: ['...#...', '...#...', '...#..G'],
  objects: [
    { type: 'player', x: 0, y: 0 },
    { id: 'in', type: 'portal', x: 2, y: 1, links: { twin: ['out'] } },
    { id: 'out', type: 'portal', x: 4, y: 0, note: 'mine' },
    { id: 'gate', type: 'door', x: 5, y: 1 },
    { type: 'lever', x: 0, y: 2, links: { opens: ['gate'] } },
  ],
};
