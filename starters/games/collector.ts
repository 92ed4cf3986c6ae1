// A game in real time for Levelwright: roll a mine cart under the falling gems, and keep it clear of the bombs.
// Change it into your own game. Every entry is explained in levelwright.d.ts, beside this file.
import type { ActionGame, Level, Random, Sprite } from 'levelwright';

const TICK = 1 / 30;
const SECONDS = 75;
const CART_SPEED = 7.5;
/** How far from the cart's middle a thing still lands in it, in cells. */
const REACH = { gem: 0.95, bomb: 0.7 };
const PIXELS_PER_CELL = 40;
const SLOPES: Record<string, number> = { L: -1, R: 1 };

type Thing = { id: number; kind: 'gem' | 'bomb'; x: number; y: number; column: number };
type State = {
  time: number;
  x: number;
  gems: number;
  lives: number;
  nextDrop: number;
  falling: Thing[];
  /** What has just landed in the cart, and when. */
  landed: (Thing & { at: number })[];
};

/** The knobs hold at a difficulty of 0.5, and lean from there. */
function settings({ knobs }: Level): Record<'goal' | 'interval' | 'speed' | 'hazard', number> {
  const lean = knobs.difficulty - 0.5;
  return {
    goal: Math.round(knobs.goal * (1 + lean)),
    interval: knobs.spawnInterval * (1 - 0.4 * lean),
    speed: (knobs.fallSpeed / PIXELS_PER_CELL) * (1 + 0.5 * lean),
    hazard: knobs.hazardChance * (1 + lean),
  };
}

/** The column that a thing goes on in, once it has met what is painted in this cell. */
function columnAfter(level: Level, column: number, row: number): number {
  return Math.max(0, Math.min(level.width - 1, column + (SLOPES[level.at('mine', column, row) ?? '.'] ?? 0)));
}

function drop(state: State, level: Level, random: Random): void {
  const seams = level.find('mine', 'SX');
  const [column, row] = seams[Math.floor(random() * seams.length)];
  const hazard = settings(level).hazard * (level.at('mine', column, row) === 'X' ? 2 : 1);
  const kind = random() < hazard ? 'bomb' : 'gem';
  state.falling.push({ id: Math.round(state.time / TICK), kind, x: column + 0.5, y: row + 0.6, column });
}

export default {
  format: 1,
  title: 'Collector',
  help: 'Roll the cart left and right. Catch the gems, and dodge the bombs.',
  background: '#241A33',
  floor: 'art/collector/cave.svg',
  layers: {
    mine: {
      label: 'Mine',
      palette: {
        S: { label: 'Seam', description: 'Gems and bombs fall from it.', art: 'art/collector/seam.svg' },
        X: { label: 'Hot seam', description: 'Drops twice the bombs.', art: 'art/collector/hot-seam.svg' },
        L: { label: 'Left chute', description: 'Slides things one cell.', art: 'art/collector/left.svg' },
        R: { label: 'Right chute', description: 'Slides things one cell.', art: 'art/collector/right.svg' },
        M: {
          label: 'Mud',
          description: 'In the bottom row, it slows the cart.',
          art: 'art/collector/mud.svg',
        },
      },
    },
  },
  size: { min: 6, max: 14 },
  blank: { mine: ['.SSSSSSS.', ...Array<string>(10).fill('.........')] },
  sprites: {
    cart: 'art/collector/cart.svg',
    rail: 'art/collector/rail.svg',
    gem: 'art/collector/gem.svg',
    bomb: 'art/collector/bomb.svg',
    blast: 'art/collector/blast.svg',
  },
  knobs: {
    difficulty: { label: 'Difficulty', min: 0, max: 1, step: 0.05, default: 0.5 },
    goal: { label: 'Gems to catch', min: 10, max: 40, default: 24 },
    spawnInterval: { label: 'Gap in seconds', min: 0.2, max: 1, step: 0.005, default: 0.45 },
    fallSpeed: { label: 'Fall speed', min: 100, max: 300, step: 5, default: 200 },
    hazardChance: { label: 'Share of bombs', min: 0, max: 0.5, step: 0.005, default: 0.26 },
  },

  ticksPerSecond: 30,
  timeLimit: SECONDS,
  buttons: {
    left: { label: 'Left', keys: ['ArrowLeft', 'a'] },
    right: { label: 'Right', keys: ['ArrowRight', 'd'] },
  },

  start: ({ width }) => ({
    time: 0,
    x: width / 2,
    gems: 0,
    lives: 3,
    nextDrop: 0.3,
    falling: [],
    landed: [],
  }),
  tick(state, { held }, level, random) {
    const { interval, speed } = settings(level);
    const rim = level.height - 1.1;
    const grip = level.at('mine', Math.floor(state.x), level.height - 1) === 'M' ? 0.5 : 1;
    const way = Number(held.right) - Number(held.left);
    state.time += TICK;
    state.x = Math.max(0.7, Math.min(level.width - 0.7, state.x + way * grip * CART_SPEED * TICK));
    if (state.time >= state.nextDrop) {
      state.nextDrop += interval;
      drop(state, level, random);
    }
    state.landed = state.landed.filter(({ at }) => state.time - at < 0.5);
    state.falling = state.falling.filter((thing) => {
      const from = thing.y;
      thing.y += speed * TICK;
      const row = Math.floor(thing.y);
      if (row > Math.floor(from)) thing.column = columnAfter(level, thing.column, row);
      thing.x += Math.max(-speed * TICK, Math.min(speed * TICK, thing.column + 0.5 - thing.x));
      const isCaught = from < rim && thing.y >= rim && Math.abs(thing.x - state.x) < REACH[thing.kind];
      if (!isCaught) return thing.y < level.height + 0.5;
      if (thing.kind === 'gem') state.gems++;
      else state.lives--;
      state.landed.push({ ...thing, at: state.time });
      return false;
    });
  },
  outcome: ({ gems, lives }, level) =>
    lives <= 0 ? 'lost' : gems >= settings(level).goal ? 'won' : 'playing',
  progress: ({ gems }, level) => gems / settings(level).goal,

  draw({ time, x, gems, lives, falling, landed }, level) {
    const { goal } = settings(level);
    const y = level.height - 0.5;
    const isHurt = landed.some(({ kind }) => kind === 'bomb');
    const flash = ({ id, kind, at, ...thing }: State['landed'][number]): Sprite => {
      const age = (time - at) / 0.5;
      const look = kind === 'gem' ? { text: '+1', color: '#8FF3FF', height: 0.7 } : { art: 'blast' };
      return { id: `flash ${id}`, x: thing.x, y: thing.y - age, width: 1.6 + age, opacity: 1 - age, ...look };
    };
    return {
      sprites: [
        ...Array.from({ length: level.width }, (_, i) => ({ art: 'rail', x: i + 0.5, y, width: 1.02 })),
        ...falling.map(({ id, kind, x, y }) => ({
          id,
          art: kind,
          x,
          y,
          width: 0.85,
          turn: 18 * Math.sin(y + id),
        })),
        { id: 'cart', art: 'cart', x, y: y - 0.27, width: 1.7, turn: isHurt ? 7 * Math.sin(time * 40) : 0 },
        ...landed.map(flash),
      ],
      hud: [
        { label: 'Gems', text: `${gems} / ${goal}`, bar: gems / goal, color: '#5FE3F5' },
        { label: 'Lives', text: '♥'.repeat(Math.max(0, lives)) || '0' },
        { label: 'Time', text: `${Math.round(SECONDS - time)} s` },
      ],
      status: `${gems} of ${goal} gems`,
    };
  },

  // A bot picks the place with the most to gain, and misjudges it a little. Then it rolls there.
  aim({ x, falling }, level, { reaction, errorRate, random }) {
    const { speed } = settings(level);
    const worth = Array.from({ length: level.width }, (_, column) => -0.02 * Math.abs(column + 0.5 - x));
    for (const { kind, y, ...thing } of falling) {
      const seconds = (level.height - 1.1 - y) / speed;
      let { column } = thing;
      for (let row = Math.floor(y) + 1; row < level.height - 1; row++)
        column = columnAfter(level, column, row);
      const journey = reaction + Math.abs(column + 0.5 - x) / CART_SPEED;
      if (kind === 'gem' && seconds > journey) worth[column] += 1 / seconds;
      if (kind === 'gem' || seconds < reaction || seconds > reaction + 0.7) continue;
      worth[column] -= 10;
      // What lies beyond a bomb is out of bounds too, unless the cart can be past it in good time.
      const way = Math.sign(column - Math.floor(x));
      if (way === 0 || seconds > journey + 0.4) continue;
      for (let beyond = column + way; beyond in worth; beyond += way) worth[beyond] -= 10;
    }
    return worth.indexOf(Math.max(...worth)) + 0.5 + (random() - random()) * errorRate * 7;
  },
  steer: ({ x }, place) => ({ hold: [x > place + 0.15 && 'left', x < place - 0.15 && 'right'] }),

  signals: { lives: 'Lives left' },
  readSignals: ({ lives }) => ({ lives }),
  rating: ({ knobs }) => Math.round(100 * knobs.difficulty),
  findings: (level) =>
    level.find('mine', 'SX').some(([, row]) => row < level.height - 2)
      ? []
      : [
          {
            code: 'no-seam',
            severity: 'error',
            message: 'Nothing can be caught: paint a seam near the top.',
          },
        ],
} satisfies ActionGame<State, number>;
