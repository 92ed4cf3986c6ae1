// A game in real time for Levelwright: change lanes to overtake the traffic. The painted road repeats, bottom to top.
// Change it into your own game. Every entry is explained in levelwright.d.ts, beside this file.
import type { ActionGame, Level, Random, Sprite } from 'levelwright';

const TICK = 1 / 30;
const SECONDS = 75;
/** How far ahead the player sees, in cells. */
const SIGHT = 9;
/** The traffic's speed, as a share of the player's. */
const TRAFFIC = 0.35;
const PAINTS = ['blue', 'yellow', 'white'];

type Car = { id: number; lane: number; along: number; isPassed: boolean };
type State = {
  tick: number;
  /** The lane that the player wants, where the car is across the road, and how far it has come. */
  lane: number;
  x: number;
  along: number;
  pace: number;
  passed: number;
  lives: number;
  nextCar: number;
  cars: Car[];
  /** The ticks that are left of each. */
  crashed: number;
  boosted: number;
  skidding: number;
};

/** The knobs hold at a difficulty of 0.5, and lean from there. */
function settings({ knobs }: Level): Record<'target' | 'interval' | 'speed', number> {
  const lean = knobs.difficulty - 0.5;
  return {
    target: Math.round(knobs.overtakes * (1 + lean)),
    interval: knobs.spawnInterval * (1 - 0.5 * lean),
    speed: knobs.speed * (1 + 0.5 * lean),
  };
}

/** Beside the road is grass, and the first stretch of it is clear. */
function ground(level: Level, lane: number, along: number): string {
  const letter = level.at('road', lane, level.height - 1 - (Math.floor(Math.max(0, along)) % level.height));
  return letter === undefined ? 'G' : along < SIGHT && letter !== 'G' ? '.' : letter;
}

/** A car takes a lane that is open as far as the player will follow it, and never the only one. */
function addCar(state: State, level: Level, random: Random): void {
  const along = state.along + SIGHT + 1;
  const isOpen = (lane: number): boolean =>
    [0, 1, 2, 3, 4, 5, 6, 7].every((ahead) => !'GC'.includes(ground(level, lane, along + ahead)));
  const lanes = [...Array(level.width).keys()].filter(isOpen);
  if (lanes.length < 2) return;
  const lane =
    lanes.includes(state.lane) && random() < 0.3 ? state.lane : lanes[Math.floor(random() * lanes.length)];
  state.cars.push({ id: state.tick, lane, along, isPassed: false });
}

export default {
  format: 1,
  title: 'Racer',
  help: 'Tap left and right to change lanes. Overtake the traffic, and miss the cones.',
  background: '#1F3A2C',
  floor: 'art/racer/road.svg',
  layers: {
    road: {
      label: 'Road',
      palette: {
        G: { label: 'Grass', description: 'Too slow to overtake on.', art: 'art/racer/grass.svg' },
        C: { label: 'Cones', description: 'Cost a life.', art: 'art/racer/cones.svg' },
        O: { label: 'Oil', description: 'No steering for a moment.', art: 'art/racer/oil.svg' },
        B: { label: 'Boost', description: 'Fast and safe for a moment.', art: 'art/racer/boost.svg' },
      },
    },
  },
  size: { min: 3, max: 48 },
  blank: { road: Array<string>(16).fill('....') },
  sprites: {
    player: 'art/racer/player.svg',
    blue: 'art/racer/blue.svg',
    yellow: 'art/racer/yellow.svg',
    white: 'art/racer/white.svg',
    tree: 'art/racer/tree.svg',
  },
  knobs: {
    difficulty: { label: 'Difficulty', min: 0, max: 1, step: 0.05, default: 0.5 },
    overtakes: { label: 'Cars to overtake', min: 10, max: 60, default: 32 },
    spawnInterval: { label: 'Gap in seconds', min: 0.4, max: 1.5, step: 0.01, default: 0.78 },
    speed: { label: 'Cells a second', min: 4, max: 12, step: 0.1, default: 7.2 },
  },

  ticksPerSecond: 30,
  timeLimit: SECONDS,
  buttons: {
    left: { label: 'Left', keys: ['ArrowLeft', 'a'] },
    right: { label: 'Right', keys: ['ArrowRight', 'd'] },
  },

  start: ({ width }) => ({
    ...{ tick: 0, lane: width >> 1, x: width >> 1, along: 2, pace: 0 },
    ...{ passed: 0, lives: 3, nextCar: 0, cars: [], crashed: 0, boosted: 0, skidding: 0 },
  }),
  tick(state, { pressed }, level, random) {
    const { interval, speed } = settings(level);
    const under = ground(level, Math.round(state.x), state.along);
    state.tick++;
    state.crashed--;
    state.boosted = under === 'B' ? 40 : state.boosted - 1;
    state.skidding = under === 'O' ? 15 : state.skidding - 1;
    const way = state.skidding > 0 ? 0 : Number(pressed.right) - Number(pressed.left);
    state.lane = Math.max(0, Math.min(level.width - 1, state.lane + way));
    state.x += Math.max(-0.3, Math.min(0.3, state.lane - state.x));
    state.pace += ((under === 'G' ? TRAFFIC : state.boosted > 0 ? 1.4 : 1) - state.pace) * 0.1;
    state.along += state.pace * speed * TICK;
    // Cars come by the ground that is gained on them, so they keep their gaps at any pace.
    state.nextCar -= ((state.pace - TRAFFIC) / (1 - TRAFFIC)) * TICK;
    if (state.nextCar < 0) {
      state.nextCar += interval;
      addCar(state, level, random);
    }
    let isHit = under === 'C';
    for (const car of state.cars) {
      car.along += TRAFFIC * speed * TICK;
      isHit ||= Math.abs(car.lane - state.x) < 0.6 && Math.abs(car.along - state.along) < 1.1;
      if (!car.isPassed && car.along < state.along - 1.1)
        [car.isPassed, state.passed] = [true, state.passed + 1];
    }
    if (state.cars[0]?.along < state.along - 4) state.cars.shift();
    if (isHit && state.crashed <= 0 && state.boosted <= 0)
      Object.assign(state, { lives: state.lives - 1, crashed: 45, pace: 0.5 });
  },
  outcome: ({ passed, lives }, level) =>
    lives <= 0 ? 'lost' : passed >= settings(level).target ? 'won' : 'playing',
  progress: ({ passed }, level) => passed / settings(level).target,

  // The world's y grows downwards, so the road ahead is at -along.
  draw({ tick, lane, x, along, passed, lives, cars, crashed, boosted, skidding }, level) {
    const { target } = settings(level);
    const sprites: Sprite[] = [];
    for (let row = Math.floor(along) - 4; row < along + SIGHT + 1; row++) {
      for (let column = -3; column < level.width + 3; column++) {
        const [art, place] = [ground(level, column, row), { x: column + 0.5, y: -row - 0.5 }];
        if (art !== '.') sprites.push({ art, ...place, width: 1.03 });
        if ((column < -1 || column > level.width) && (row * 3 + column * 2) % 7 === 0)
          sprites.push({ art: 'tree', ...place });
      }
    }
    for (const { id, lane, along } of cars)
      sprites.push({ id, art: PAINTS[id % PAINTS.length], x: lane + 0.5, y: -along, width: 0.8 });
    const place = { x: x + 0.5, y: -along };
    const turn = skidding > 0 ? skidding * 24 : (lane - x) * 20;
    if (boosted > 0)
      sprites.push({ id: 'shield', shape: 'ring', color: '#7DF0FF', ...place, width: 1.2, height: 1.8 });
    sprites.push({
      id: 'player',
      art: 'player',
      ...place,
      width: 0.8,
      turn,
      opacity: crashed > 0 && tick % 8 < 4 ? 0.35 : 1,
    });
    return {
      camera: {
        x: level.width / 2,
        y: 1 - along - SIGHT / 2,
        width: Math.max(8.6, level.width + 1),
        height: SIGHT + 2,
      },
      layers: {},
      sprites,
      hud: [
        { label: 'Overtaken', text: `${passed} / ${target}`, bar: passed / target, color: '#FFD24D' },
        { label: 'Lives', text: '♥'.repeat(lives) || '0' },
        { label: 'Time', text: `${Math.round(SECONDS - tick * TICK)} s` },
      ],
      status: `${passed} of ${target} cars overtaken`,
    };
  },

  // A bot picks the lane that stays clear the longest, if nothing is beside it on the way there.
  aim({ lane: from, along, cars }, level, { reaction }) {
    const { speed } = settings(level);
    const clear = Array.from({ length: level.width }, (_, lane) => {
      let ahead = reaction * speed;
      while (ahead < SIGHT && !'GCO'.includes(ground(level, lane, along + ahead))) ahead += 0.5;
      const gaps = cars.filter((car) => car.lane === lane).map((car) => (car.along - along) / (1 - TRAFFIC));
      const near = gaps.filter((gap) => gap + 1.7 > reaction * speed).map((gap) => gap - 1.7);
      return Math.min(ahead, ...near) / speed - reaction;
    });
    const worth = clear.map((seconds, lane) => {
      const crossed = clear.slice(Math.min(lane, from) + 1, Math.max(lane, from));
      return crossed.some((one) => one < 0.3) ? -9 : Math.min(seconds, 0.8) - 0.06 * Math.abs(lane - from);
    });
    return worth.indexOf(Math.max(...worth));
  },
  // It taps a few times a second, and waits while a car is alongside.
  steer({ tick, lane, along, cars }, wanted) {
    const next = lane + Math.sign(wanted - lane);
    const waits = tick % 3 > 0 || cars.some((car) => car.lane === next && Math.abs(car.along - along) < 1.4);
    return { hold: waits ? [] : [next < lane && 'left', next > lane && 'right'] };
  },

  rating: ({ knobs }) => Math.round(100 * knobs.difficulty),
  findings: ({ width }) =>
    width > 8 ? [{ code: 'wide-road', severity: 'error', message: 'A road has at most 8 lanes.' }] : [],
} satisfies ActionGame<State, number>;
