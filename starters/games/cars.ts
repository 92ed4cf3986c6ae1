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
const lengthOf = (car: GameObject): number => (liesAcross(car) ? car.width : car.height);
const cellInLane = (car: GameObject, place: number): Cell =>
  liesAcross(car) ? [place, car.y] : [car.x, place];
const redCar = (level: Level): number => level.objects.findIndex(({ type }) => type === 'red');

/** Tells whether a cell is on the board, with no hedge or car in it. */
function freeCells(state: State, level: Level): (cell: Cell) => boolean {
  const taken: boolean[] = [];
  level.objects.forEach((car, i) => {
    for (let part = 0; part < lengthOf(car); part++) {
      const [x, y] = cellInLane(car, state[i] + part);
      taken[y * level.width + x] = true;
    }
  });
  return ([x, y]) => level.at('ground', x, y) === '.' && !taken[y * level.width + x];
}

/** The cells between the red car and the right edge. */
function wayOut(state: State, level: Level): Cell[] {
  const { y, width } = level.objects[redCar(level)];
  const nose = state[redCar(level)] + width;
  return Array.from({ length: level.width - nose }, (_, i) => [nose + i, y]);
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
    const isFree = freeCells(state, level);
    const moves: Move[] = [];
    level.objects.forEach((object, car) => {
      const nose = lengthOf(object) - 1;
      for (let to = state[car] - 1; isFree(cellInLane(object, to)); to--) moves.push({ car, to });
      for (let to = state[car] + 1; isFree(cellInLane(object, to + nose)); to++) moves.push({ car, to });
    });
    return moves;
  },
  apply: (state, { car, to }) => state.with(car, to),
  outcome(state, level) {
    const red = redCar(level);
    return state[red] + level.objects[red].width === level.width ? 'won' : 'playing';
  },
  // From 0 to 1, and the bots steer by it. A blocked cell on the way out counts for more than a free one.
  progress(state, level) {
    const way = wayOut(state, level);
    const free = way.filter(freeCells(state, level)).length;
    return 1 - (way.length - 0.8 * free) / level.width;
  },
  // The solver visits each key once, so a key must hold all that matters to the rest of the game.
  key: (state) => String.fromCharCode(...state),

  // The playtest. Say where each car is, and Levelwright slides it there.
  draw(state, level) {
    const objects = level.objects.map((car, i) => {
      const [x, y] = cellInLane(car, state[i]);
      return { id: car.id, x, y };
    });
    const lane = level.objects[redCar(level)].y;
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
