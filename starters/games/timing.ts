// A game in real time for Levelwright: stop the swinging spark under a rocket. Each painted row is a fuse, in turn.
// Change it into your own game. Every entry is explained in levelwright.d.ts, beside this file.
import type { ActionGame, Level, Random, Sprite } from 'levelwright';

const TICK = 1 / 60;
const SECONDS = 60;
/** The ticks for which the spark stands still after a press. */
const REST = 45;
const PACE: Record<string, number> = { P: 1.6, W: 0.55 };
const COLORS = ['#FFD24D', '#FF6FA5', '#6FE3FF', '#9DF57A', '#C79BFF'];

type Spark = { x: number; way: number };
type State = Spark & {
  tick: number;
  /** The fuse in play, and the middle of its zone. */
  row: number;
  zone: number;
  hits: number;
  lives: number;
  resting: number;
  wasHit: boolean;
  bursts: { x: number; at: number; color: string }[];
};

/** The knobs hold at a difficulty of 0.5, and lean from there. */
function settings({ knobs }: Level): Record<'hits' | 'width' | 'speed', number> {
  const lean = knobs.difficulty - 0.5;
  return {
    hits: Math.round(knobs.hits * (1 + lean)),
    width: knobs.zoneWidth * (1 - 0.6 * lean),
    speed: knobs.speed * (1 + 0.5 * lean),
  };
}

function swing(spark: Spark, row: number, speed: number, level: Level): void {
  spark.x += spark.way * speed * (PACE[level.layers.fuses[row][Math.floor(spark.x)]] ?? 1) * TICK;
  if (spark.x < 0.2 || spark.x > level.width - 0.2) spark.way = spark.x < 1 ? 1 : -1;
}

/** The rows with a rocket take turns. The spark starts at the far end from one of its rockets. */
function nextFuse(hits: number, level: Level, random: Random): Spark & Pick<State, 'row' | 'zone'> {
  const rockets = level.find('fuses', 'R');
  const rows = [...new Set(rockets.map(([, row]) => row))];
  const row = rows[hits % rows.length];
  const places = rockets.filter(([, y]) => y === row);
  const zone = places[Math.floor(random() * places.length)][0] + 0.5;
  return zone > level.width / 2
    ? { row, zone, x: 0.2, way: 1 }
    : { row, zone, x: level.width - 0.2, way: -1 };
}

/** A rocket that climbs for half a second, and then its stars. */
function firework(
  { x, at, color }: State['bursts'][number],
  tick: number,
  from: number,
  to: number,
): Sprite[] {
  const age = (tick - at) * TICK - 0.5;
  if (age < 0) return [{ id: at, art: 'R', x, y: to + (from - to) * 4 * age * age, width: 1.5 }];
  return Array.from({ length: 36 }, (_, i) => {
    const [angle, far] = [(i * Math.PI) / 18, (1 - 0.04 ** age) * [2.8, 1.9, 1.1][i % 3]];
    const place = { x: x + far * Math.cos(angle), y: to + far * Math.sin(angle) + 0.4 * age * age };
    return { id: `${at} ${i}`, shape: 'circle', color, ...place, width: 0.22, opacity: 1.8 - age };
  });
}

export default {
  format: 1,
  title: 'Timing',
  help: 'Stop the spark in the green zone to send the rocket up. Tap, or press Space.',
  background: '#141B3D',
  layers: {
    fuses: {
      label: 'Fuses',
      palette: {
        R: { label: 'Rocket', description: 'The zone may be here.', art: 'art/timing/rocket.svg' },
        P: { label: 'Powder', description: 'The spark runs faster.', art: 'art/timing/powder.svg' },
        W: { label: 'Water', description: 'The spark runs slower.', art: 'art/timing/water.svg' },
        S: { label: 'Smoke', description: 'Hides the spark.', art: 'art/timing/smoke.svg' },
      },
    },
  },
  size: { min: 2, max: 12 },
  blank: { fuses: ['....R....', '..R...R..', '.R..R..R.'] },
  sprites: { sky: 'art/timing/sky.svg', fuse: 'art/timing/fuse.svg', spark: 'art/timing/spark.svg' },
  knobs: {
    difficulty: { label: 'Difficulty', min: 0, max: 1, step: 0.05, default: 0.5 },
    hits: { label: 'Hits needed', min: 3, max: 20, default: 10 },
    zoneWidth: { label: 'Width of the zone', min: 0.5, max: 2, step: 0.05, default: 1.2 },
    speed: { label: 'Cells a second', min: 3, max: 10, step: 0.1, default: 7 },
  },

  ticksPerSecond: 60,
  timeLimit: SECONDS,
  buttons: { stop: { label: 'Stop', keys: ['Space', 'Enter'] } },

  start: (level, random) => ({
    ...{ tick: 0, hits: 0, lives: 3, resting: REST, wasHit: false, bursts: [] },
    ...nextFuse(0, level, random),
  }),
  tick(state, { pressed }, level, random) {
    state.tick++;
    if (state.resting > 0) {
      if (--state.resting === 0 && state.wasHit) Object.assign(state, nextFuse(state.hits, level, random));
    } else if (pressed.stop) {
      state.resting = REST;
      state.wasHit = Math.abs(state.x - state.zone) <= settings(level).width / 2;
      const burst = { x: state.zone, at: state.tick, color: COLORS[state.hits % COLORS.length] };
      if (state.wasHit)
        Object.assign(state, { hits: state.hits + 1, bursts: [...state.bursts.slice(-2), burst] });
      else state.lives--;
    } else swing(state, state.row, settings(level).speed, level);
  },
  // The last rocket is seen to burst before the win.
  outcome: ({ hits, lives, resting }, level) =>
    lives === 0 ? 'lost' : hits >= settings(level).hits && resting === 1 ? 'won' : 'playing',
  progress: ({ hits }, level) => hits / settings(level).hits,

  draw({ tick, x, row, zone, hits, lives, resting, wasHit, bursts }, level) {
    const { hits: needed, width } = settings(level);
    const across = Math.max(8, level.width + 1);
    const camera = { x: level.width / 2, y: 0, width: across, height: across * 1.25 };
    const y = camera.height * 0.36;
    const isLit = resting > 0 && wasHit;
    const isMissed = resting > 0 && !wasHit && tick > REST;
    const cells = (letters: string, size: number): Sprite[] =>
      [...level.layers.fuses[row]].flatMap((art, i) =>
        letters.includes(art) ? { art, x: i + 0.5, y, width: size } : [],
      );
    return {
      camera,
      layers: {},
      sprites: [
        { art: 'sky', ...camera },
        ...bursts.flatMap((burst) => firework(burst, tick, y - 1.3, -camera.height * 0.24)),
        ...cells('PW', 1),
        {
          shape: 'box',
          color: isMissed ? '#FF5D5D' : '#4BE08A',
          x: zone,
          y,
          width,
          height: 1.1,
          opacity: 0.85,
        },
        ...Array.from({ length: level.width }, (_, i) => ({ art: 'fuse', x: i + 0.5, y, width: 1.02 })),
        ...(isLit ? [] : [{ art: 'R', x: zone, y: y - 1.3, width: 1.5 }]),
        { id: `spark ${hits - Number(isLit)}`, art: 'spark', x, y, width: 1.2, turn: tick * 9 },
        ...cells('S', 1.5),
      ],
      hud: [
        { label: 'Rockets', text: `${hits} / ${needed}`, bar: hits / needed, color: '#FFD24D' },
        { label: 'Lives', text: '♥'.repeat(lives) || '0' },
        { label: 'Time', text: `${Math.round(SECONDS - tick * TICK)} s` },
      ],
      banner: isMissed ? 'Missed' : '',
      status: `${hits} of ${needed} rockets`,
    };
  },

  // A bot foresees the tick on which the spark will reach the zone, and is a little early or late. Smoke blurs it.
  aim({ tick, x, way, row, zone, resting }, level, { reaction, errorRate, random }) {
    const [spark, { speed }] = [{ x, way }, settings(level)];
    for (let ahead = 1; resting === 0 && ahead * TICK < 2.5 * reaction; ahead++) {
      const before = spark.x;
      swing(spark, row, speed, level);
      if (before < zone === spark.x < zone) continue;
      const isHidden = level.at('fuses', Math.floor(zone) - spark.way, row) === 'S';
      const blur = (0.05 + 0.55 * errorRate) * (isHidden ? 1.4 : 1);
      return tick + ahead + Math.round(((random() + random() + random() - 1.5) * blur) / TICK);
    }
    return -1;
  },
  steer: ({ tick }, when) => ({ hold: [tick === when && 'stop'] }),

  rating: ({ knobs }) => Math.round(100 * knobs.difficulty),
  findings: (level) =>
    level.find('fuses', 'R').length === 0
      ? [{ code: 'no-rocket', severity: 'error', message: 'No fuse has a rocket.' }]
      : [],
} satisfies ActionGame<State, number>;
