// A game for Levelwright: cars slide forwards and backwards, and the red one must reach the right edge.
// Change it into your own game. Levelwright reloads this file each time you save it.
// Every entry is explained in levelwright.d.ts, beside this file.
import type { Cell, Finding, GameObject, GridGame, Level } from 'levelwright';

// A position. It may be anything, but never change one: `apply` returns a new one.
// A car never leaves its lane, so one number says where it is: its x if it lies across, or else its y.
// The numbers are in the order of `level.objects`.
type State = readonly number[];
// One move slides one car any distance.
interface Move {
  readonly car: number;
  readonly to: number;
}

const PAINTS = { blue: '#58A6FF', green: '#5FD38D', yellow: '#FFD45E', violet: '#B692FF', white: '#F1F4F9' };

const liesAcross = (car: GameObject): boolean => car.direction === 'right' || car.direction === 'left';
const cellInLane = (car: GameObject, place: number): Cell =>
  liesAcross(car) ? [place, car.y] : [car.x, place];

// The solver calls the rules very often, so what never changes is worked out once for each level.
// Here a cell is one number: y * width + x. A lane's cells are `first`, `first + stride` and so on.
interface Park {
  readonly lanes: readonly { first: number; stride: number; cells: number; carLength: number }[];
  readonly hedges: readonly boolean[];
  readonly red: number;
}
const parks = new WeakMap<Level, Park>();

function parkOf(level: Level): Park {
  const known = parks.get(level);
  if (known) return known;
  const { width, height, objects, layers } = level;
  const lanes = objects.map((car) =>
    liesAcross(car)
      ? { first: car.y * width, stride: 1, cells: width, carLength: car.width }
      : { first: car.x, stride: width, cells: height, carLength: car.height },
  );
  const hedges = [...layers.ground.join('')].map((letter) => letter === '#');
  const park = { lanes, hedges, red: objects.findIndex(({ type }) => type === 'red') };
  parks.set(level, park);
  return park;
}

/** For each cell, whether a hedge or a car is in it. */
function takenCells(state: State, { lanes, hedges }: Park): boolean[] {
  const taken = hedges.slice();
  lanes.forEach(({ first, stride, carLength }, car) => {
    for (let part = 0; part < carLength; part++) taken[first + (state[car] + part) * stride] = true;
  });
  return taken;
}

/** For each cell between the red car and the right edge, whether it is taken. */
function wayOut(state: State, park: Park): boolean[] {
  const { first, cells, carLength } = park.lanes[park.red];
  return takenCells(state, park).slice(first + state[park.red] + carLength, first + cells);
}

export default {
  format: 1,
  title: 'Cars',
  help: 'Drag the cars forwards and backwards, and bring the red one to the right edge.',

  // A layer is a grid of letters. It gives the board its size.
  layers: {
    ground: {
      label: 'Ground',
      palette: {
        '#': { label: 'Hedge', color: '#3E9B5F', art: 'art/cars/hedge.svg' },
        // Nobody paints this one: `draw` shows it.
        '>': { label: 'Way out', color: '#FFD45E', art: 'art/cars/exit.svg', paint: false },
      },
    },
  },
  // Objects are placed whole, over the layers. Their art faces right, and stretches in its middle.
  objects: {
    car: {
      label: 'Car',
      color: PAINTS.blue,
      art: 'art/cars/car.svg',
      size: [2, 1],
      maxSize: [4, 1],
      directions: ['right', 'down', 'left', 'up'],
      // The rules ignore it. A choice with `colors` tints the art.
      properties: {
        paint: { label: 'Paint', default: 'blue', options: Object.keys(PAINTS), colors: PAINTS },
      },
    },
    red: {
      label: 'Red car',
      description: 'The car to free.',
      color: '#F0524F',
      art: 'art/cars/red.svg',
      size: [2, 1],
      maxSize: [3, 1],
    },
  },
  // Behind the board, and under every cell.
  background: '#343A46',
  floor: 'art/cars/tarmac.svg',
  size: { min: 3, max: 12 },
  // What a new level starts as.
  blank: {
    ground: ['......', '......', '......', '......', '......', '......'],
    objects: [
      { type: 'red', x: 0, y: 2 },
      { type: 'car', x: 3, y: 1, direction: 'down' },
    ],
  },
  // The way out is on the right, so a mirrored level is another puzzle.
  symmetry: 'none',

  // The rules.
  start: (level) => level.objects.map((car) => (liesAcross(car) ? car.x : car.y)),
  moves(state, level) {
    const park = parkOf(level);
    const taken = takenCells(state, park);
    const moves: Move[] = [];
    park.lanes.forEach(({ first, stride, cells, carLength }, car) => {
      const isFree = (place: number): boolean =>
        place >= 0 && place < cells && !taken[first + place * stride];
      for (let to = state[car] - 1; isFree(to); to--) moves.push({ car, to });
      for (let to = state[car] + 1; isFree(to + carLength - 1); to++) moves.push({ car, to });
    });
    return moves;
  },
  apply: (state, { car, to }) => state.with(car, to),
  outcome(state, level) {
    const { lanes, red } = parkOf(level);
    return state[red] + lanes[red].carLength === level.width ? 'won' : 'playing';
  },
  // From 0 to 1, and the bots steer by it. A taken cell on the way out counts for more than a free one.
  progress(state, level) {
    const left = wayOut(state, parkOf(level)).reduce((sum, isTaken) => sum + (isTaken ? 1 : 0.2), 0);
    return 1 - left / level.width;
  },
  // The solver visits each key once, so a key must hold all that matters to the rest of the game.
  key: (state) => String.fromCharCode(...state),

  // The playtest. Say where each car is, and Levelwright slides it there.
  draw(state, level) {
    const objects = level.objects.map((car, i) => {
      const [x, y] = cellInLane(car, state[i]);
      return { id: car.id, x, y };
    });
    const lane = level.objectsOf('red')[0].y;
    const ground = level.layers.ground.map((row, y) => (y === lane ? row.replace(/\.$/, '>') : row));
    return { objects, layers: { ground } };
  },
  // The player drags the car, or clicks it and then its new place.
  click: ({ car, to }, _state, { objects }) => ({
    object: objects[car].id,
    cell: cellInLane(objects[car], to),
  }),
  nameMove({ car, to }, state, { objects }) {
    const [back, forth] = liesAcross(objects[car]) ? ['left', 'right'] : ['up', 'down'];
    return `${objects[car].id} ${to < state[car] ? back : forth} ${Math.abs(to - state[car])}`;
  },

  // Your own design rules. A level with an error is never started. Levelwright finds overlapping cars itself.
  findings(level) {
    const error = (code: string, message: string, cells: Cell[]): Finding[] => [
      { code, severity: 'error', message, cells },
    ];
    const reds = level.objectsOf('red');
    if (reds.length !== 1) {
      const cells = reds.flatMap((car) => car.cells);
      return error('one-red-car', 'A level needs exactly one red car.', cells);
    }
    const crashes = level.objects
      .flatMap((car) => car.cells)
      .filter(([x, y]) => level.at('ground', x, y) === '#');
    return crashes.length > 0 ? error('car-in-hedge', 'A car stands in a hedge.', crashes) : [];
  },
} satisfies GridGame<State, Move>;
