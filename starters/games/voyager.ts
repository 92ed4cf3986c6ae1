// A game for Levelwright: fly up a route of enemies, coins and chance encounters, and beat the boss at its end.
// You paint the route. It is flown from the bottom row to the top, at three seconds a row.
// Every entry is explained in levelwright.d.ts, beside this file.
import type { ActionGame, ActionPicture, Input, Level, Piece, Player, Random, Sprite } from 'levelwright';

const TICKS = 30;
/** Lengths are in cells, speeds in cells a second, and times in seconds. */
const [WIDTH, HEIGHT] = [11, 17];
const SECONDS_A_ROW = 3;
const SHIP = { thrust: 7, radius: 0.3, reload: 0.3, mercy: 2 };
const COIN_VALUE = 5;
const POWER_UP_CHANCE = 0.07;
const TWIN_SECONDS = 15;
const REPORT_SECONDS = 5;

type Point = { x: number; y: number };
type Kind = keyof typeof KINDS;
/** `age` and `hitAt` are on its own clock, which a flare slows. `home` is where it came in. */
type Motion = { vx: number; vy: number; home: number; age: number; hitAt: number };
type Thing = Point & Motion & { id: number; kind: Kind; radius: number; hurts: boolean; health: number };

/** One with `health` can be shot, and one that `hurts` costs a life. */
const KINDS = {
  scout: { art: 'S', size: 1.1, health: 1, fall: 3, hurts: true },
  drone: { art: 'D', size: 1.2, health: 3, fall: 0.9, hurts: true },
  mothership: { art: 'M', size: 2.6, health: 40, fall: 1, hurts: true },
  phantom: { art: 'P', size: 1.3, health: 2, fall: 1.2, hurts: true },
  asteroid: { art: 'A', size: 1.6, health: 8, fall: 2.4, hurts: true },
  boss: { art: 'boss', size: 4, health: 1, fall: 1.5, hurts: true },
  shot: { art: 'shot', size: 0.5, health: 0, fall: 0, hurts: true },
  bolt: { art: 'bolt', size: 0.7, health: 0, fall: -16, hurts: false },
  coin: { art: 'C', size: 0.7, health: 0, fall: 3, hurts: false },
  shield: { art: 'H', size: 1, health: 0, fall: 2.5, hurts: false },
  twin: { art: 'T', size: 1, health: 0, fall: 2.5, hurts: false },
  wormhole: { art: 'wormhole', size: 2.8, health: 0, fall: 2, hurts: false },
  blast: { art: 'blast', size: 1.4, health: 0, fall: 0, hurts: false },
};
const PAINTED: Record<string, Kind> = {
  ...{ S: 'scout', D: 'drone', M: 'mothership', P: 'phantom' },
  ...{ A: 'asteroid', C: 'coin', H: 'shield', T: 'twin' },
};

/** How long each lasts, and its banner. */
const ENCOUNTERS = {
  wormhole: { seconds: 9, banner: 'A wormhole!' },
  distress: { seconds: 10, banner: 'Guard the ship!' },
  flare: { seconds: 8, banner: 'Solar flare!' },
  market: { seconds: 15, banner: '' },
};
type Encounter = keyof typeof ENCOUNTERS;
const RESCUE_REWARD = 150;
const WARES: { label: string; price: number; buy: (state: State) => unknown }[] = [
  { label: 'Shield', price: 40, buy: (state) => (state.shielded = true) },
  { label: 'Twin guns for a minute', price: 60, buy: (state) => giveTwinGuns(state, 60) },
  { label: 'Extra life', price: 120, buy: (state) => state.lives++ },
];

interface State {
  ticks: number;
  /** Seconds of the route that lie behind, and the rows of it that have come in. */
  flown: number;
  rows: number;
  ship: Point;
  things: Thing[];
  made: number;
  /** The kinds that come by chance: those that have been met on the route. */
  met: Kind[];
  boss?: Thing;
  lives: number;
  coins: number;
  shielded: boolean;
  twinUntil: number;
  safeUntil: number;
  encounter?: { kind: Encounter; until: number };
  nextEncounter: number;
  /** The ship in distress. */
  friend?: Point & { health: number };
  news: { text: string; until: number };
  /** Since the last report. */
  tally: { dodged: number; hits: number; deaths: number };
  bornAt: number;
  lastLife: number;
  reportAt: number;
}

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));
const isWithin = (a: Point, b: Point, reach: number): boolean =>
  (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y) < reach * reach;
const isCloaked = ({ kind, age }: Thing): boolean => kind === 'phantom' && age % 4 >= 2;
const healthOf = (boss: Thing, { fields }: Level): number => boss.health / fields.bossHealth;
const phaseOf = (boss: Thing, { fields }: Level): number =>
  3 - Math.floor((3 * (boss.health - 1)) / fields.bossHealth);
const encounterGap = (random: Random): number => Math.round((45 + 45 * random()) * TICKS);
const announce = (state: State, text: string): void =>
  void (state.news = { text, until: state.ticks + 1.5 * TICKS });

function giveTwinGuns(state: State, seconds: number): void {
  state.twinUntil = Math.max(state.twinUntil, state.ticks) + seconds * TICKS;
}

function add(state: State, kind: Kind, x: number, y = -1.5): Thing {
  const { size, health, fall, hurts } = KINDS[kind];
  const [id, radius] = [state.made++, 0.4 * size];
  const thing = { id, kind, radius, hurts, health, x, y, vx: 0, vy: fall, home: x, age: 0, hitAt: -1 };
  state.things.push(thing);
  return thing;
}

// The route.

function flyOn(state: State, level: Level, random: Random): void {
  const { difficulty, spawnRate } = level.knobs;
  state.flown += 1 / TICKS;
  if (state.rows < level.height && state.flown >= state.rows * SECONDS_A_ROW) {
    [...level.layers.route[level.height - ++state.rows]].forEach((letter, column) => {
      const [kind, x] = [PAINTED[letter], ((column + 0.5) * WIDTH) / level.width];
      if (kind) add(state, kind, x);
      if (kind === 'coin') for (const y of [-2.5, -3.5]) add(state, kind, x, y);
      if ('SDPA'.includes(letter)) state.met.push(kind);
    });
  }
  if (state.boss) return;
  if (random() < ((0.1 + 1.2 * difficulty) * spawnRate) / TICKS) addStray(state, random);
  if (state.flown < level.height * SECONDS_A_ROW) return;
  state.boss = add(state, 'boss', WIDTH / 2, -2);
  state.boss.health = level.fields.bossHealth;
  announce(state, 'The boss!');
}

function addStray(state: State, random: Random, y?: number): void {
  add(state, state.met[Math.floor(random() * state.met.length)], 1 + random() * (WIDTH - 2), y);
}

// The enemies.

/** Each of `turns` is a shot, that many radians off the line to the target. */
function fire(state: State, from: Thing, turns: number[], { knobs }: Level, random: Random): void {
  const target = state.friend ?? state.ship;
  const line = Math.atan2(target.y - from.y, target.x - from.x) + (1 - knobs.accuracy) * (2 * random() - 1);
  const speed = (4 + 6 * knobs.difficulty) * (knobs.assist ? 0.7 : 1);
  for (const turn of turns) {
    const shot = add(state, 'shot', from.x, from.y);
    [shot.vx, shot.vy] = [speed * Math.cos(line + turn), speed * Math.sin(line + turn)];
  }
}

function move(state: State, thing: Thing, level: Level, random: Random): void {
  const { kind } = thing;
  const step = (thing.hurts && state.encounter?.kind === 'flare' ? 0.5 : 1) / TICKS;
  const age = (thing.age += step);
  // The small sum keeps rounding from making a beat one tick late.
  const every = (seconds: number): boolean => (age + 1e-6) % seconds < step;
  const head = (x: number, speed: number): number => (thing.vx = clamp(4 * (x - thing.x), -speed, speed));
  if (kind === 'scout') head(clamp(thing.home + 1.6 * Math.sin(2.2 * age), 0.5, WIDTH - 0.5), 4);
  if (kind === 'drone') {
    head(state.ship.x, 1.5);
    if (every(3)) fire(state, thing, [0], level, random);
  }
  if (kind === 'phantom') {
    head(WIDTH - state.ship.x, SHIP.thrust);
    if (every(4)) fire(state, thing, [-0.12, 0.12], level, random);
  }
  if (kind === 'mothership') {
    const hasScouts = age < 12 * 8 + 1;
    thing.vy = !hasScouts ? -1 : thing.y < 2 ? 1 : 0;
    if (hasScouts && every(8)) add(state, 'scout', thing.x, thing.y + 1);
  }
  if (kind === 'boss') {
    const phase = phaseOf(thing, level);
    thing.vy = thing.y < 2.8 ? 1.5 : 0;
    head(WIDTH / 2 + 3 * Math.sin(0.7 * age), phase);
    if (phase === 1 && every(1.2)) fire(state, thing, [0], level, random);
    if (phase === 2 && every(1.5)) fire(state, thing, [-0.3, 0, 0.3], level, random);
    if (phase === 3 && every(1.5)) fire(state, thing, [-0.56, -0.28, 0, 0.28, 0.56], level, random);
    if (phase === 3 && every(4)) add(state, 'scout', thing.x, thing.y + 1);
  }
  thing.x += thing.vx * step;
  thing.y += thing.vy * step;
}

// What happens when things meet. A thing whose health is below 0 is taken away at the end of the tick.

function strike(state: State, bolt: Thing, level: Level, random: Random): void {
  const enemy = state.things.find(
    (one) => one.health > 0 && one.y > 0 && isWithin(one, bolt, one.radius + 0.2) && !isCloaked(one),
  );
  if (!enemy) return;
  bolt.health = -1;
  enemy.hitAt = enemy.age;
  if (--enemy.health > 0) return;
  enemy.health = -1;
  add(state, 'blast', enemy.x, enemy.y);
  const luck = random() / (POWER_UP_CHANCE * level.knobs.powerUpRate);
  add(state, luck < 0.5 ? 'shield' : luck < 1 ? 'twin' : 'coin', enemy.x, enemy.y);
}

function hurt(state: State): void {
  state.safeUntil = state.ticks + SHIP.mercy * TICKS;
  state.tally.hits++;
  add(state, 'blast', state.ship.x, state.ship.y);
  if (state.shielded) return void (state.shielded = false);
  state.lives--;
  state.tally.deaths++;
  state.lastLife = (state.ticks - state.bornAt) / TICKS;
  state.bornAt = state.ticks;
}

function meet(state: State, thing: Thing, level: Level, random: Random): void {
  const { kind } = thing;
  const { ship, friend } = state;
  if (kind === 'bolt') return strike(state, thing, level, random);
  if (kind === 'blast') return void (thing.health = thing.age > 0.35 ? -1 : 0);
  if (thing.hurts) {
    if (isCloaked(thing)) return;
    const hitsFriend = friend && isWithin(thing, friend, thing.radius + 0.6);
    const hitsShip = state.ticks >= state.safeUntil && isWithin(thing, ship, thing.radius + SHIP.radius);
    const hasJustPassed = thing.y >= ship.y + 1 && thing.y - thing.vy / TICKS < ship.y + 1;
    if (hitsFriend) friend.health--;
    if (hitsShip) hurt(state);
    else if (hasJustPassed && Math.abs(thing.x - ship.x) < 1.5) state.tally.dodged++;
    if ((hitsFriend || hitsShip) && kind !== 'boss' && kind !== 'mothership') thing.health = -1;
    return;
  }
  if (!isWithin(thing, ship, thing.radius + 0.7)) return;
  thing.health = -1;
  if (kind === 'coin') state.coins += COIN_VALUE;
  if (kind === 'shield') state.shielded = true;
  if (kind === 'twin') giveTwinGuns(state, TWIN_SECONDS);
  if (kind === 'wormhole') {
    state.rows = Math.min(level.height, state.rows + 4);
    state.flown += 4 * SECONDS_A_ROW;
    for (const other of state.things) if (other !== state.boss) other.health = -1;
    for (let i = 0; i < 7; i++) addStray(state, random, 3 * random());
    announce(state, 'Skipped ahead!');
  }
}

// The encounters.

function runEncounters(state: State, { tap }: Input, random: Random): void {
  const { encounter, friend, ticks } = state;
  if (ticks === state.nextEncounter) {
    const kind = (Object.keys(ENCOUNTERS) as Encounter[])[Math.floor(random() * 4)];
    const x = 2 + random() * (WIDTH - 4);
    state.encounter = { kind, until: ticks + ENCOUNTERS[kind].seconds * TICKS };
    state.nextEncounter = ticks + encounterGap(random);
    announce(state, ENCOUNTERS[kind].banner);
    if (kind === 'wormhole') add(state, 'wormhole', x);
    if (kind === 'distress') state.friend = { x, y: HEIGHT - 6, health: 4 };
  }
  if (!encounter) return;
  if (friend && ticks % (2 * TICKS) === 0) add(state, 'scout', friend.x);
  const ware = encounter.kind === 'market' && tap !== undefined && WARES[tap];
  if (ware && state.coins >= ware.price) {
    state.coins -= ware.price;
    ware.buy(state);
  }
  const isLeft = encounter.kind === 'market' && tap === WARES.length;
  if (ticks < encounter.until && !isLeft && (!friend || friend.health > 0)) return;
  if (friend && friend.health > 0) state.coins += RESCUE_REWARD;
  if (friend) announce(state, friend.health > 0 ? `Saved! +${RESCUE_REWARD} coins` : 'The ship is lost');
  if (encounter.kind === 'market') state.safeUntil = ticks + TICKS;
  state.encounter = state.friend = undefined;
}

// The bots. They keep low, and choose a place from left to right.

type Aim = { x: number; ware?: number };

function aim(state: State, _level: Level, player: Player): Aim {
  const { ship, things, encounter, friend } = state;
  if (encounter?.kind === 'market') {
    const best = WARES.findLastIndex(({ price }) => price <= state.coins);
    return { x: ship.x, ware: best > 0 || (best === 0 && !state.shielded) ? best : WARES.length };
  }
  const seen = things.filter((one) => one.y > 0 && !isCloaked(one) && player.random() > player.errorRate);
  const towards = (from: number, to: number, seconds: number): number =>
    from + clamp(to - from, -SHIP.thrust * seconds, SHIP.thrust * seconds);
  // The last aim is still being followed until this one arrives.
  const start = towards(ship.x, Number(player.recall('x') ?? ship.x), player.reaction);
  const ahead = seen.filter(({ kind, y }) => kind !== 'bolt' && kind !== 'blast' && y < ship.y + 1);
  const worth = (x: number): number => {
    let sum = -0.1 * Math.abs(x - start) - 0.1 * Math.abs(x - (friend?.x ?? WIDTH / 2));
    for (const one of ahead) {
      const reach = one.radius + 0.7;
      // The seconds until it reaches the ship's row, and until it has passed.
      const first = one.vy > 0 ? Math.max(0, ship.y - reach - one.y) / one.vy : Infinity;
      const last = Math.min(first + 1, (ship.y + reach - one.y) / one.vy);
      if (!one.hurts) {
        if (first < 2 && Math.abs(one.x - x) < 0.8) sum += one.kind === 'coin' ? 0.7 : 2;
      } else if (first < 1.6) {
        const offset = (seconds: number): number =>
          one.x + one.vx * Math.min(seconds, 1.6) - towards(start, x, Math.max(0, seconds - player.reaction));
        const [before, after] = [offset(first), offset(last)];
        const miss = before * after < 0 ? 0 : Math.min(Math.abs(before), Math.abs(after));
        sum -= (8 * Math.max(0, reach - miss)) / (0.5 + first);
      } else if (one.health > 0 && Math.abs(one.x + 0.5 * one.vx - x) < one.radius + 0.2) sum += 1;
    }
    return sum;
  };
  let [x, most] = [start, -Infinity];
  for (let place = 0.5; place < WIDTH; place += 0.5) {
    const value = worth(place);
    if (value > most) [x, most] = [place, value];
  }
  player.remember('x', x);
  return { x };
}

// What the player sees.

function spriteOf(thing: Thing): Sprite {
  const { id, x, y, kind, age, vx } = thing;
  const { art, size } = KINDS[kind];
  if (kind === 'blast')
    return { id, x, y, art, width: size * (0.6 + 3 * age), opacity: Math.max(0, 1 - age / 0.4) };
  const turn =
    kind === 'asteroid' ? 30 * age : kind === 'wormhole' ? -140 * age : kind === 'scout' ? -5 * vx : 0;
  const opacity = isCloaked(thing) ? 0.1 : age - thing.hitAt < 0.07 ? 0.5 : 1;
  return { id, x, y, art, turn, width: size, opacity };
}

function draw(state: State, level: Level): ActionPicture {
  const { ship, friend, boss, encounter, ticks } = state;
  const centre = { x: WIDTH / 2, y: HEIGHT / 2 };
  const stars = Array.from({ length: 45 }, (_, i): Sprite => {
    const [depth, x] = [1 + (i % 3), (i * i * 0.618 + i) % WIDTH];
    const fallen = i * 2.39 + state.flown * depth * 0.7;
    const id = `star ${i} ${Math.floor(fallen / HEIGHT)}`;
    return { id, x, y: fallen % HEIGHT, shape: 'circle', width: 0.03 + 0.025 * depth, opacity: 0.25 * depth };
  });
  const glow = encounter?.kind === 'flare' ? 0.35 : 0;
  const blinks = ticks < state.safeUntil && ticks % 6 < 3;
  const sprites: Sprite[] = [
    { ...centre, art: 'sky', width: WIDTH, height: HEIGHT },
    { ...centre, id: 'flare', shape: 'box', color: '#FF4A00', width: WIDTH, height: HEIGHT, opacity: glow },
    ...stars,
    ...state.things.map(spriteOf),
    { ...ship, id: 'ship', art: 'ship', width: 1.3, opacity: blinks ? 0.3 : 1 },
    { ...ship, id: 'shield', shape: 'ring', color: '#6FE3FF', width: 1.8, opacity: state.shielded ? 0.8 : 0 },
  ];
  if (friend) {
    const { x, y, health } = friend;
    sprites.push({ x, y, art: 'friend', width: 1.8 });
    sprites.push({ x, y: y + 1.1, bar: health / 4, color: '#69E59B', width: 1.6, height: 0.15 });
  }
  const choices = [...WARES.map(({ label, price }) => `${label}: ${price} coins`), 'Fly on'];
  const market = { title: 'A market', choices };
  return {
    camera: { ...centre, width: WIDTH, height: HEIGHT },
    layers: {},
    sprites,
    hud: [
      { label: 'Lives', text: String(state.lives) },
      { label: 'Coins', text: String(state.coins) },
      boss && boss.health > 0
        ? { label: `Boss, phase ${phaseOf(boss, level)}`, bar: healthOf(boss, level), color: '#FF5C7A' }
        : { label: 'Route', bar: state.rows / level.height, color: '#6FE3FF' },
    ],
    banner: ticks < state.news.until ? state.news.text : undefined,
    menu: encounter?.kind === 'market' ? market : undefined,
    status: `${state.coins} coins`,
  };
}

const picture = (name: string): string => `art/voyager/${name}.svg`;
function piece(label: string, color: string, art: string, description?: string): Piece {
  return { label, color, description, art: picture(art) };
}

export default {
  format: 1,
  title: 'Voyager',
  help: 'Steer, and the guns fire by themselves. Take coins and power-ups, and beat the boss.',
  ticksPerSecond: TICKS,
  timeLimit: 420,
  background: '#0B1026',

  layers: {
    route: {
      label: 'Route',
      palette: {
        S: piece('Scout', '#FF6B6B', 'scout', 'Weaves.'),
        D: piece('Drone', '#FFA94D', 'drone', 'Tracks the player, and fires every 3 s.'),
        M: piece('Mothership', '#C94F7C', 'mothership', 'Launches a scout every 8 s, up to 12.'),
        P: piece('Phantom', '#B78BFF', 'phantom', 'Mirrors the player, and cloaks for 2 s in 4.'),
        A: piece('Asteroid', '#8D8699', 'asteroid'),
        C: piece('Three coins', '#FFC933', 'coin'),
        H: piece('Shield', '#6FE3FF', 'shield', 'Takes one hit.'),
        T: piece('Twin guns', '#69E59B', 'twin', 'For 15 s.'),
      },
    },
  },
  sprites: Object.fromEntries(
    ['ship', 'friend', 'boss', 'bolt', 'shot', 'blast', 'wormhole', 'sky'].map((one) => [one, picture(one)]),
  ),
  size: { min: 5, max: 64 },
  blank: {
    route: ['...D...D...', '...........', '..A..H..A..', '...........', '.S...C...S.', '.....C.....'],
  },
  fields: {
    lives: { label: 'Lives', min: 1, max: 9, default: 5 },
    bossHealth: { label: 'Boss’s health', min: 3, max: 300, default: 60 },
  },
  budget: 'lives',
  knobs: {
    // How often enemies come by chance, and how fast their shots fly.
    difficulty: { label: 'Difficulty', min: 0, max: 1, step: 0.01, default: 0.5 },
    spawnRate: { label: 'Spawn rate', min: 0.7, max: 1.3, step: 0.05, default: 1 },
    accuracy: { label: 'Enemy accuracy', min: 0.25, max: 1, step: 0.05, default: 1 },
    assist: { label: 'Assist: slower shots', min: 0, max: 1, default: 0 },
    powerUpRate: { label: 'Power-up rate', min: 1, max: 1.4, step: 0.05, default: 1 },
  },
  buttons: {
    left: { label: 'Left', keys: ['ArrowLeft', 'a'] },
    right: { label: 'Right', keys: ['ArrowRight', 'd'] },
    up: { label: 'Up', keys: ['ArrowUp', 'w'] },
    down: { label: 'Down', keys: ['ArrowDown', 's'] },
  },

  start: ({ fields }, random): State => ({
    ...{ ticks: 0, flown: 0, rows: 0, things: [], made: 0, met: ['scout'] },
    ...{ lives: fields.lives, coins: 0, shielded: false, twinUntil: 0, safeUntil: 0 },
    ...{ bornAt: 0, lastLife: 60, reportAt: REPORT_SECONDS * TICKS },
    ship: { x: WIDTH / 2, y: HEIGHT - 2.5 },
    nextEncounter: encounterGap(random),
    news: { text: '', until: 0 },
    tally: { dodged: 0, hits: 0, deaths: 0 },
  }),
  tick(state, input, level, random) {
    const { ship } = state;
    const { held } = input;
    state.ticks++;
    runEncounters(state, input, random);
    // The world waits while the player shops, and so does the time on the twin guns.
    if (state.encounter?.kind === 'market') return void state.twinUntil++;
    const thrust = (SHIP.thrust * (state.encounter?.kind === 'flare' ? 2 : 1)) / TICKS;
    ship.x = clamp(ship.x + thrust * (+held.right - +held.left), 0.5, WIDTH - 0.5);
    ship.y = clamp(ship.y + thrust * (+held.down - +held.up), 2, HEIGHT - 0.7);
    if (state.ticks % (SHIP.reload * TICKS) === 0)
      for (const dx of state.ticks < state.twinUntil ? [-0.35, 0.35] : [0])
        add(state, 'bolt', ship.x + dx, ship.y - 0.3);
    flyOn(state, level, random);
    for (const thing of state.things) {
      if (thing.health < 0) continue;
      move(state, thing, level, random);
      meet(state, thing, level, random);
    }
    state.things = state.things.filter(
      ({ health, x, y }) => health >= 0 && y > -4 && y < HEIGHT + 2 && x > -2 && x < WIDTH + 2,
    );
  },
  outcome: ({ lives, boss }) => (lives <= 0 ? 'lost' : boss && boss.health < 0 ? 'won' : 'playing'),
  progress: ({ rows, boss }, level) =>
    0.75 * (rows / level.height) + (boss ? 0.25 * (1 - healthOf(boss, level)) : 0),
  draw,

  // Every five seconds a director hears how the player is doing, and may turn the knobs.
  signals: {
    dodgeRate: 'Share of near things dodged',
    deaths: 'New deaths',
    survivalTime: 'Seconds of the last life',
  },
  readSignals: ({ tally: { dodged, hits, deaths }, ticks, bornAt, lastLife }) => ({
    // Where nothing came near, there is no sign of skill either way.
    dodgeRate: dodged + hits === 0 ? 0.5 : dodged / (dodged + hits),
    deaths,
    survivalTime: Math.max(lastLife, (ticks - bornAt) / TICKS),
  }),
  atSafePoint: ({ ticks, reportAt }) => ticks >= reportAt,
  resume(state) {
    state.reportAt += REPORT_SECONDS * TICKS;
    state.tally = { dodged: 0, hits: 0, deaths: 0 };
  },

  aim,
  steer({ ship, encounter, ticks }, { x, ware }) {
    if (encounter?.kind === 'market') return { tap: ticks % 15 === 0 ? ware : undefined };
    return { hold: [x < ship.x - 0.2 && 'left', x > ship.x + 0.2 && 'right'] };
  },
  rating: (level) => Math.round(50 * level.knobs.difficulty) + level.find('route', 'SDMPA').length,
} satisfies ActionGame<State, Aim>;
