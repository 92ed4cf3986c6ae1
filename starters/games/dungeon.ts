// A game for Levelwright: in each of 25 rounds, cross a new maze of rooms, take coins, dodge the slimes and find the stairs.
// You paint the vault that holds the stairs. The rooms and corridors around it are generated from the knobs.
// Every entry is explained in levelwright.d.ts, beside this file.
import type { ActionGame, ActionPicture, Finding, Level, Player, Random, Sprite } from 'levelwright';

const TICKS = 30;
const ROUNDS = 25;
/** Speeds are in cells a second, and times in seconds. */
const HERO = { speed: 6, radius: 0.28, hearts: 4, mostHearts: 5, mercy: 1.5 };
/** Nothing hurts a hero who dashes, and a slime that is brushed is dazed. */
const DASH = { speed: 12, lasts: 0.3, every: 0.8, dazes: 3 };
const TORCH = 90;
/** A full purse is this share of a round's coins, and earns a heart at the stairs. A hit spills some. */
const PURSE = { share: 0.6, spilt: 1 };
const TOUCH = 0.65;
const WALKABLE = '_~^';

type Point = { x: number; y: number };
type Room = Point & { width: number; height: number };

interface Maze {
  readonly rows: string[];
  /** Steps to the stairs from each cell, and -1 where there is no way. */
  readonly steps: number[][];
  readonly entrance: Point;
  readonly stairs: Point;
  readonly spikes: Point[];
  readonly slimes: (Point & { awake?: boolean; dazedUntil?: number })[];
  readonly purse: number;
  coins: Point[];
}

interface State {
  round: number;
  maze: Maze;
  hero: Point;
  facing: Point;
  /** These three are in ticks since the round began. */
  ticks: number;
  dashedAt: number;
  hurtAt: number;
  taken: number;
  score: number;
  hearts: number;
  cleared: boolean;
}

const gap = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
const middle = ({ x, y, width, height }: Room): Point => ({ x: x + (width >> 1), y: y + (height >> 1) });
const centre = (place: number): number => Math.floor(place) + 0.5;
const groundAt = ({ rows }: Maze, x: number, y: number): string => rows[Math.floor(y)][Math.floor(x)];
const stepsAt = ({ steps }: Maze, x: number, y: number): number => steps[Math.floor(y)][Math.floor(x)];
const since = (state: State, tick: number): number => (state.ticks - tick) / TICKS;
const isDashing = (state: State): boolean => since(state, state.dashedAt) < DASH.lasts;
const purseOf = ({ taken, maze }: State): number => (taken >= maze.purse ? 1 : taken / maze.purse);
const spikesAreUp = (ticks: number): boolean => (ticks / TICKS) % 2.5 > 1.5;

// The maze.

function stepsTo(goal: Point, rows: readonly string[]): number[][] {
  const steps = rows.map((row) => Array<number>(row.length).fill(-1));
  const queue = [[Math.floor(goal.x), Math.floor(goal.y), 0]];
  for (const [x, y, count] of queue) {
    if (steps[y]?.[x] !== -1 || !WALKABLE.includes(rows[y][x])) continue;
    steps[y][x] = count;
    queue.push([x + 1, y, count + 1], [x - 1, y, count + 1], [x, y + 1, count + 1], [x, y - 1, count + 1]);
  }
  return steps;
}

/** The middle of the next cell on the shortest way to the stairs. */
function nextCell({ steps, stairs }: Maze, from: Point): Point {
  const [column, row] = [Math.floor(from.x), Math.floor(from.y)];
  let [best, least] = [stairs, steps[row][column]];
  for (let y = row - 1; y <= row + 1; y++)
    for (let x = column - 1; x <= column + 1; x++) {
      // The last two keep it from cutting a corner.
      if (steps[y][x] >= least || steps[y][x] < 0 || steps[row][x] < 0 || steps[y][column] < 0) continue;
      best = { x: x + 0.5, y: y + 0.5 };
      least = steps[y][x];
    }
  return best;
}

/** The vault with a gallery around it, and then rooms, each the nearest to the one before. */
function placeRooms(level: Level, size: number, random: Random): Room[] {
  const { roomSize, roomMargin, mapSize } = level.knobs;
  const upTo = (most: number): number => Math.floor(random() * (most + 1));
  const place = (width: number, height: number): Room => ({
    ...{ x: 1 + upTo(size - width - 2), y: 1 + upTo(size - height - 2) },
    ...{ width, height },
  });
  const areApart = (a: Room, b: Room): boolean =>
    Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height) >=
    roomMargin;
  const chain = [place(level.width + 4, level.height + 4)];
  const rooms: Room[] = [];
  for (let tries = 0; tries < 100 && rooms.length < Math.round(mapSize / 10); tries++) {
    const room = place(roomSize - 1 + upTo(2), roomSize - 1 + upTo(2));
    if ([chain[0], ...rooms].every((other) => areApart(room, other))) rooms.push(room);
  }
  while (rooms.length > 0) {
    const last = middle(chain[chain.length - 1]);
    chain.push(rooms.sort((a, b) => gap(middle(b), last) - gap(middle(a), last)).pop()!);
  }
  return chain;
}

function generate(level: Level, random: Random): Maze {
  const size = Math.max(level.knobs.mapSize, level.width + 12, level.height + 12);
  const cells = Array.from({ length: size }, () => Array<string>(size).fill('.'));
  /** Lays a floor, with a wall around it wherever nothing has been dug. */
  const dig = (x1: number, y1: number, x2: number, y2: number): void => {
    for (let y = y1 - 1; y <= y2; y++)
      for (let x = x1 - 1; x <= x2; x++) if (cells[y][x] === '.') cells[y][x] = '#';
    for (let y = y1; y < y2; y++) cells[y].fill('_', x1, x2);
  };
  const chain = placeRooms(level, size, random);
  chain.forEach((room, i) => {
    dig(room.x, room.y, room.x + room.width, room.y + room.height);
    // A corridor is two cells wide, with one corner.
    const [from, to] = [middle(room), middle(chain[Math.max(0, i - 1)])];
    dig(Math.min(from.x, to.x) - 1, from.y - 1, Math.max(from.x, to.x) + 1, from.y + 1);
    dig(to.x - 1, Math.min(from.y, to.y) - 1, to.x + 1, Math.max(from.y, to.y) + 1);
  });
  const [vault, ...rooms] = chain;
  level.layers.ground.forEach((row, y) =>
    cells[vault.y + 2 + y].splice(vault.x + 2, row.length, ...row.replaceAll('.', '#')),
  );

  const painted = (layer: string, letter: string): Point[] =>
    level.find(layer, letter).map(([x, y]) => ({ x: vault.x + x + 2.5, y: vault.y + y + 2.5 }));
  const scatter = (within: Room[], each: number): Point[] =>
    within.flatMap((room) =>
      Array.from({ length: Math.floor(each + random()) }, () => ({
        x: room.x + 0.5 + Math.floor(random() * room.width),
        y: room.y + 0.5 + Math.floor(random() * room.height),
      })),
    );
  const rows = cells.map((row) => row.join(''));
  const [stairs] = painted('things', 'X');
  const steps = stepsTo(stairs, rows);
  const wayFrom = (room: Room): number => steps[middle(room).y][middle(room).x];
  const [farthest, ...others] = rooms.toSorted((a, b) => wayFrom(b) - wayFrom(a));
  const coins = [...painted('things', 'C'), ...scatter(rooms, 2)];
  return {
    ...{ rows, stairs, coins, steps, spikes: painted('ground', '^') },
    // On a map too small for any room, the hero starts in the gallery.
    entrance: farthest ? middle(farthest) : { x: vault.x + 1, y: vault.y + 1 },
    slimes: [...painted('things', 'S'), ...scatter(others, 2 * level.knobs.difficulty)],
    purse: Math.ceil(coins.length * PURSE.share),
  };
}

function newRound(round: number, level: Level, random: Random): Omit<State, 'score' | 'hearts'> {
  const maze = generate(level, random);
  const clocks = { ticks: 0, dashedAt: -99, hurtAt: -99 };
  return {
    round,
    maze,
    hero: { ...maze.entrance },
    facing: { x: 1, y: 0 },
    ...clocks,
    taken: 0,
    cleared: false,
  };
}

// The rules.

function fits(maze: Maze, x: number, y: number): boolean {
  const r = HERO.radius;
  const isOpen = (x: number, y: number): boolean => stepsAt(maze, x, y) >= 0;
  return isOpen(x - r, y - r) && isOpen(x + r, y - r) && isOpen(x - r, y + r) && isOpen(x + r, y + r);
}

/** One axis at a time, so that a body slides along a wall and slips round a doorpost. Water halves its speed. */
function walk(maze: Maze, body: Point, dx: number, dy: number, speed: number): void {
  const wading = groundAt(maze, body.x, body.y) === '~' ? 0.5 : 1;
  const scale = (speed * wading) / TICKS / (Math.sqrt(dx * dx + dy * dy) || 1);
  const [x, y] = [body.x + dx * scale, body.y + dy * scale];
  if (dx && fits(maze, x, body.y)) body.x = x;
  else if (!dy && dx && fits(maze, x, centre(body.y))) body.y += (centre(body.y) - body.y) / 3;
  if (dy && fits(maze, body.x, y)) body.y = y;
  else if (!dx && dy && fits(maze, centre(body.x), y)) body.x += (centre(body.x) - body.x) / 3;
}

function takeCoins(state: State, { knobs }: Level): void {
  const { maze, hero } = state;
  const coin = maze.coins.find((one) => gap(one, hero) < 0.8);
  if (!coin) return;
  maze.coins = maze.coins.filter((one) => one !== coin);
  state.taken++;
  state.score += knobs.coinReward;
}

/** Slimes in range give chase. True if one touches the hero. */
function moveSlimes(state: State, { knobs }: Level): boolean {
  const { maze, hero } = state;
  let touches = false;
  for (const slime of maze.slimes) {
    const distance = gap(slime, hero);
    slime.awake = distance < knobs.enemyRange && state.ticks > (slime.dazedUntil ?? TICKS);
    if (!slime.awake) continue;
    walk(maze, slime, hero.x - slime.x, hero.y - slime.y, knobs.enemySpeed);
    if (distance < (isDashing(state) ? 2 * TOUCH : TOUCH)) {
      slime.dazedUntil = state.ticks + DASH.dazes * TICKS;
      touches = true;
    }
  }
  return touches;
}

// The bots.

/** A coin to fetch on the way, and the tick at which to dash. */
type Aim = { coin?: Point; dashAt: number };

function isInSight(maze: Maze, from: Point, to: Point): boolean {
  const parts = Math.ceil(2 * gap(from, to));
  for (let part = 1; part < parts; part++)
    if (!fits(maze, from.x + ((to.x - from.x) * part) / parts, from.y + ((to.y - from.y) * part) / parts))
      return false;
  return true;
}

function headingOf({ maze, hero }: State, coin?: Point): Point {
  return coin && maze.coins.includes(coin) ? coin : nextCell(maze, hero);
}

/** It imagines the next second, and means to dash just before the first hit. A slow player times that less well. */
function aim(state: State, level: Level, player: Player): Aim {
  const { maze, hero } = state;
  const isSeen = (thing: Point): boolean => gap(thing, hero) < level.knobs.camera;
  const coin = maze.coins
    .filter((one) => isSeen(one) && isInSight(maze, hero, one))
    .sort((a, b) => gap(a, hero) - gap(b, hero))[0];
  const slimes = maze.slimes.filter(isSeen).map((slime) => ({ ...slime }));
  if (slimes.length === 0 && !maze.spikes.some(isSeen)) return { coin, dashAt: Infinity };
  const future = { ...state, hero: { ...hero }, maze: { ...maze, slimes } };
  while (++future.ticks < state.ticks + TICKS) {
    const { x, y } = headingOf(future, coin);
    walk(maze, future.hero, x - future.hero.x, y - future.hero.y, HERO.speed);
    if (isInDanger(future, level) && !isDashing(future))
      return { coin, dashAt: future.ticks - 5 + (player.random() - 0.5) * player.reaction * TICKS };
  }
  return { coin, dashAt: Infinity };
}

function isInDanger(state: State, level: Level): boolean {
  const { maze, hero, ticks } = state;
  return moveSlimes(state, level) || (spikesAreUp(ticks) && groundAt(maze, hero.x, hero.y) === '^');
}

// What the player sees.

function spritesOf(state: State): Sprite[] {
  const { maze, hero, facing, ticks, round } = state;
  const bob = (speed: number): number => Math.sin((ticks / TICKS) * speed);
  // The arrow follows the corridors, to a cell a little way on that is in sight.
  let ahead = nextCell(maze, hero);
  for (let cells = 0; cells < 3 && isInSight(maze, hero, nextCell(maze, ahead)); cells++)
    ahead = nextCell(maze, ahead);
  const way = Math.atan2(ahead.y - hero.y, ahead.x - hero.x);
  const blinks = since(state, state.hurtAt) < HERO.mercy && ticks % 6 < 3;
  return [
    { ...maze.stairs, art: 'X', width: 1.2 },
    ...(spikesAreUp(ticks) ? maze.spikes.map((cell) => ({ ...cell, art: 'spikes' })) : []),
    ...maze.coins.map((coin) => ({ ...coin, art: 'C', width: 0.85 + 0.1 * bob(5) })),
    ...maze.slimes.map(({ x, y, awake }, i) => ({
      ...{ x, y, id: `slime ${round} ${i}`, art: awake ? 'angry' : 'S' },
      ...{ width: 1.1, height: 1.1 + 0.1 * bob(awake ? 14 : 3) },
    })),
    {
      ...hero,
      id: `dash ${round}`,
      shape: 'circle',
      color: '#8FE3FF',
      width: 1.6,
      opacity: isDashing(state) ? 0.5 : 0,
    },
    {
      ...hero,
      id: `hero ${round}`,
      art: 'hero',
      width: facing.x < 0 ? -1.2 : 1.2,
      height: 1.2,
      opacity: blinks ? 0.3 : 1,
    },
    {
      ...{ x: hero.x + 1.4 * Math.cos(way), y: hero.y + 1.4 * Math.sin(way), id: `compass ${round}` },
      ...{ art: 'compass', width: 0.6, turn: (way * 180) / Math.PI, opacity: 0.8 },
    },
  ];
}

function draw(state: State, { knobs }: Level): ActionPicture {
  return {
    camera: { ...state.hero, width: 1.5 * knobs.camera, height: 2 * knobs.camera },
    layers: { ground: state.maze.rows },
    sprites: spritesOf(state),
    hud: [
      { label: 'Round', text: `${state.round}/${ROUNDS}` },
      { label: 'Hearts', text: `♥ ${state.hearts}` },
      { label: 'Score', text: String(state.score) },
      { label: 'Purse', bar: purseOf(state), color: '#FFC933' },
      { label: 'Torch', bar: 1 - state.ticks / TICKS / TORCH, color: '#FFA94D' },
    ],
    banner: state.ticks < TICKS ? `Round ${state.round}` : undefined,
    status: `${state.score} points by round ${state.round}`,
  };
}

function findings(level: Level): Finding[] {
  const error = (code: string, message: string, cells = level.find('things', 'X')): Finding[] => [
    { code, severity: 'error', message, cells },
  ];
  if (level.fields.firstRound > level.fields.lastRound)
    return error('no-rounds', 'The first round is after the last.', []);
  const stairs = level.find('things', 'X');
  if (stairs.length !== 1) return error('no-stairs', 'Paint one flight of stairs.');
  const buried = level
    .find('things', 'XCS')
    .filter(([x, y]) => !WALKABLE.includes(level.at('ground', x, y)!));
  if (buried.length > 0)
    return error('off-the-floor', 'Stairs, coins and slimes need floor under them.', buried);
  const steps = stepsTo({ x: stairs[0][0], y: stairs[0][1] }, level.layers.ground);
  const edge = [
    ...steps[0],
    ...steps[level.height - 1],
    ...steps.flatMap((row) => [row[0], row[level.width - 1]]),
  ];
  return edge.some((count) => count >= 0)
    ? []
    : error('no-door', 'No way leads from the edge of the vault to the stairs.');
}

export default {
  format: 1,
  title: 'Dungeon',
  help: 'Follow the arrow to the stairs. A full purse of coins earns a heart. Dash to cross spikes and to daze slimes.',
  ticksPerSecond: TICKS,
  timeLimit: ROUNDS * TORCH,
  background: '#14101F',

  // The vault. Floor on its edge is a door.
  layers: {
    ground: {
      label: 'Vault',
      palette: {
        _: { label: 'Floor', color: '#4A4260', art: 'art/dungeon/floor.svg' },
        '#': { label: 'Wall', color: '#8B7FA8', art: 'art/dungeon/wall.svg' },
        '~': {
          label: 'Water',
          description: 'Halves all speed.',
          color: '#2F7FB5',
          art: 'art/dungeon/water.svg',
        },
        '^': {
          label: 'Spike trap',
          description: 'Up for one second in 2.5.',
          color: '#B5555F',
          art: 'art/dungeon/trap.svg',
        },
      },
    },
    things: {
      label: 'Things',
      palette: {
        X: { label: 'Stairs', color: '#7DE3FF', art: 'art/dungeon/stairs.svg' },
        C: { label: 'Coin', color: '#FFC933', art: 'art/dungeon/coin.svg' },
        S: { label: 'Slime', color: '#6FD66B', art: 'art/dungeon/slime.svg' },
      },
    },
  },
  sprites: {
    hero: 'art/dungeon/hero.svg',
    angry: 'art/dungeon/angry-slime.svg',
    spikes: 'art/dungeon/spikes.svg',
    compass: 'art/dungeon/compass.svg',
  },
  size: { min: 5, max: 16 },
  blank: {
    ground: ['##___##', '#_____#', '#_____#', '#_____#', '#######'],
    things: ['.......', '.C...C.', '.......', '...X...', '.......'],
  },
  symmetry: 'all',

  // A level is a stretch of the 25 rounds, so that a campaign can change the vault on the way down.
  fields: {
    firstRound: { label: 'First round', min: 1, max: ROUNDS, default: 1 },
    lastRound: { label: 'Last round', min: 1, max: ROUNDS, default: ROUNDS },
  },
  // A director's `difficulty` turns each knob that has `harder`. The knob of that name is the number of slimes.
  knobs: {
    difficulty: { label: 'Difficulty', min: 0, max: 1, step: 0.01, default: 0.5 },
    roomSize: { label: 'Room size', min: 4, max: 10, default: 7, harder: 'less' },
    mapSize: { label: 'Map size', min: 30, max: 70, default: 50, harder: 'more' },
    roomMargin: { label: 'Room margin', min: 1, max: 5, default: 3, harder: 'more' },
    camera: { label: 'Camera reach', min: 5, max: 11, step: 0.1, default: 8, harder: 'less' },
    enemySpeed: { label: 'Enemy speed', min: 1.5, max: 4.5, step: 0.05, default: 3, harder: 'more' },
    enemyRange: { label: 'Enemy range', min: 4, max: 10, step: 0.1, default: 7, harder: 'more' },
    coinReward: { label: 'Points for a coin', min: 5, max: 25, default: 15, harder: 'more' },
  },
  buttons: {
    left: { label: 'Left', keys: ['ArrowLeft', 'a'] },
    right: { label: 'Right', keys: ['ArrowRight', 'd'] },
    up: { label: 'Up', keys: ['ArrowUp', 'w'] },
    down: { label: 'Down', keys: ['ArrowDown', 's'] },
    dash: { label: 'Dash', keys: ['Space'] },
  },

  start: (level, random) => ({
    ...newRound(level.fields.firstRound, level, random),
    score: 0,
    hearts: HERO.hearts,
  }),
  tick(state, { held, pressed }, level) {
    const { maze, hero } = state;
    state.ticks++;
    const way = { x: +held.right - +held.left, y: +held.down - +held.up };
    if (way.x || way.y) state.facing = way;
    if (pressed.dash && since(state, state.dashedAt) >= DASH.every) state.dashedAt = state.ticks;
    if (isDashing(state)) walk(maze, hero, state.facing.x, state.facing.y, DASH.speed);
    else walk(maze, hero, way.x, way.y, HERO.speed);
    takeCoins(state, level);
    if (isInDanger(state, level) && !isDashing(state) && since(state, state.hurtAt) >= HERO.mercy) {
      state.hurtAt = state.ticks;
      state.hearts--;
      state.taken = Math.max(0, state.taken - PURSE.spilt);
    }
    state.cleared = state.hearts > 0 && gap(hero, maze.stairs) < 0.8;
  },
  outcome({ cleared, round, hearts, ticks }, { fields }) {
    if (cleared) return round === fields.lastRound ? 'won' : 'playing';
    return hearts > 0 && ticks < TORCH * TICKS ? 'playing' : 'lost';
  },
  progress({ round, maze, hero }, { fields }) {
    const left = stepsAt(maze, hero.x, hero.y) / stepsAt(maze, maze.entrance.x, maze.entrance.y);
    return (round - fields.firstRound + Math.max(0, 1 - left)) / (fields.lastRound - fields.firstRound + 1);
  },
  draw,

  // Between rounds a director hears the time and the score, and the next maze is made from its knobs.
  signals: { seconds: 'Seconds in the round', coins: 'Share of a full purse' },
  // A round that was not cleared counts as the whole torch, or a quick death would look like a good pace.
  readSignals: (state) => ({ seconds: state.cleared ? state.ticks / TICKS : TORCH, coins: purseOf(state) }),
  atSafePoint: ({ cleared }) => cleared,
  resume(state, level, random) {
    if (purseOf(state) === 1) state.hearts = Math.min(HERO.mostHearts, state.hearts + 1);
    Object.assign(state, newRound(state.round + 1, level, random));
  },

  aim,
  steer(state, { coin, dashAt }) {
    const to = headingOf(state, coin);
    const [dx, dy] = [to.x - state.hero.x, to.y - state.hero.y];
    // A dash takes a fresh press.
    const dashes = state.ticks >= dashAt && state.dashedAt < dashAt - 8 && state.ticks % 2 === 0;
    return {
      hold: [
        dx < -0.15 && 'left',
        dx > 0.15 && 'right',
        dy < -0.15 && 'up',
        dy > 0.15 && 'down',
        dashes && 'dash',
      ],
    };
  },
  findings,
  rating: (level) =>
    Math.round(50 * level.knobs.difficulty) +
    5 * level.find('things', 'S').length +
    level.find('ground', '^').length,
} satisfies ActionGame<State, Aim>;
