// A game in real time for Levelwright: turn the cards over two at a time, and match every pair against the clock.
// Change it into your own game. Every entry is explained in levelwright.d.ts, beside this file.
import type { ActionGame, ActionPicture, Level, Random, Sprite } from 'levelwright';

const TICK = 1 / 20;
/** In seconds: how long a wrong pair stays up, and how long peeking cards do at the start. */
const [WRONG, PEEK] = [0.9, 2.5];
const FACES = {
  apple: 'art/memory/apple.svg',
  fish: 'art/memory/fish.svg',
  moon: 'art/memory/moon.svg',
  leaf: 'art/memory/leaf.svg',
  crown: 'art/memory/crown.svg',
  boat: 'art/memory/boat.svg',
  flower: 'art/memory/flower.svg',
  key: 'art/memory/key.svg',
  mushroom: 'art/memory/mushroom.svg',
  kite: 'art/memory/kite.svg',
};

type Card = {
  face: string;
  /** The letter that is painted at its place, and that place. */
  back: string;
  place: number;
  isMatched: boolean;
  /** What is seen: where it has slid to, and how far it is turned up, from 0 to 1. */
  x: number;
  y: number;
  turned: number;
};
type State = { time: number; cards: Card[]; up: Card[]; hideAt: number; flips: number };
/** The place to tap, if no card has been turned since the bot looked. */
type Aim = { place?: number; flips: number };

/** The knob and the field hold at a difficulty of 0.5, and lean from there. */
function settings({ knobs, fields }: Level): Record<'pairs' | 'seconds', number> {
  const lean = knobs.difficulty - 0.5;
  return { pairs: knobs.pairs + Math.round(4 * lean), seconds: fields.seconds * (1 - 0.4 * lean) };
}

function shuffled<One>(list: One[], random: Random): One[] {
  const ranked = list.map((one) => ({ one, rank: random() }));
  return ranked.sort((a, b) => a.rank - b.rank).map(({ one }) => one);
}

/** The places nearest to the middle are dealt first. */
function deal(level: Level, random: Random): Card[] {
  const far = ([x, y]: readonly number[]): number =>
    Math.hypot(2 * x + 1 - level.width, 2 * y + 1 - level.height);
  const places = level.find('table', 'CPW').sort((a, b) => far(a) - far(b));
  const faces = shuffled(Object.keys(FACES), random).slice(
    0,
    Math.min(settings(level).pairs, places.length >> 1),
  );
  return shuffled([...faces, ...faces], random)
    .map((face, i) => {
      const [x, y] = places[i];
      return {
        face,
        back: level.at('table', x, y)!,
        place: y * level.width + x,
        isMatched: false,
        x,
        y,
        turned: 0,
      };
    })
    .sort((a, b) => a.place - b.place);
}

function isShown(card: Card, { up, time }: State): boolean {
  return card.isMatched || up.includes(card) || (card.back === 'P' && time > 0 && time < PEEK);
}

/** After a wrong pair, two of the wandering cards change places. */
function hide(state: State, random: Random): void {
  state.up = [];
  const [a, b] = shuffled(
    state.cards.filter(({ back, isMatched }) => back === 'W' && !isMatched),
    random,
  );
  if (b) [a.place, b.place] = [b.place, a.place];
}

/** The part of the table that has cards on it. */
function around({ cards }: State, level: Level): ActionPicture['camera'] {
  const [xs, ys] = [
    cards.map(({ place }) => place % level.width),
    cards.map(({ place }) => Math.floor(place / level.width)),
  ];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
  return { x: left + width / 2, y: top + height / 2, width, height };
}

function matched({ cards }: State): number {
  return cards.filter(({ isMatched }) => isMatched).length / 2;
}

export default {
  format: 1,
  title: 'Memory',
  help: 'Tap two cards to turn them, and match every pair in time. The arrow keys and Enter work too.',
  background: '#17463F',
  layers: {
    table: {
      label: 'Table',
      palette: {
        C: { label: 'Card', description: 'The middle is dealt first.', art: 'art/memory/back.svg' },
        P: { label: 'Peeking card', description: 'Shows its face at the start.', art: 'art/memory/peek.svg' },
        W: {
          label: 'Wandering card',
          description: 'Two swap after a wrong pair.',
          art: 'art/memory/wander.svg',
        },
      },
    },
  },
  size: { min: 2, max: 7 },
  blank: { table: Array<string>(5).fill('CCCC') },
  sprites: FACES,
  fields: { seconds: { label: 'Seconds', min: 5, max: 180, default: 40 } },
  budget: 'seconds',
  knobs: {
    difficulty: { label: 'Difficulty', min: 0, max: 1, step: 0.05, default: 0.5 },
    pairs: { label: 'Pairs', min: 4, max: 10, default: 8 },
  },

  ticksPerSecond: 20,

  start: (level, random) => ({ time: 0, cards: deal(level, random), up: [], hideAt: 0, flips: 0 }),
  tick(state, { tap }, level, random) {
    state.time += TICK;
    const tapped = tap === undefined ? undefined : state.cards.find(({ place }) => place === tap);
    const isNew =
      tapped !== undefined && !tapped.isMatched && (state.up.length === 2 || tapped !== state.up[0]);
    if (state.up.length === 2 && (isNew || state.time >= state.hideAt)) hide(state, random);
    if (isNew) {
      state.flips++;
      state.up.push(tapped);
      state.hideAt = state.time + WRONG;
      if (state.up[0].face === state.up[1]?.face)
        for (const card of state.up.splice(0)) card.isMatched = true;
    }
    for (const card of state.cards) {
      card.turned = Math.max(0, Math.min(1, card.turned + (isShown(card, state) ? 0.25 : -0.25)));
      card.x += ((card.place % level.width) - card.x) * 0.25;
      card.y += (Math.floor(card.place / level.width) - card.y) * 0.25;
    }
  },
  outcome({ time, cards }, level) {
    if (cards.every(({ isMatched }) => isMatched))
      return cards.every(({ turned }) => turned === 1) ? 'won' : 'playing';
    return time >= settings(level).seconds ? 'lost' : 'playing';
  },
  progress: (state) => (2 * matched(state)) / state.cards.length,

  draw(state, level) {
    const { seconds } = settings(level);
    const pairs = state.cards.length / 2;
    const left = Math.max(0, seconds - state.time);
    return {
      camera: around(state, level),
      layers: {},
      sprites: state.cards.map((card, id): Sprite => {
        const { face, back, place, isMatched, x, y, turned } = card;
        return {
          ...{ id, art: turned > 0.5 ? face : back, x: x + 0.5, y: y + 0.5, tap: place },
          ...{ width: Math.abs(2 * turned - 1), height: 1, opacity: isMatched && turned === 1 ? 0.55 : 1 },
          label: `Card ${id + 1}: ${isMatched ? 'matched ' : ''}${isShown(card, state) ? face : 'face down'}`,
        };
      }),
      hud: [
        { label: 'Pairs', text: `${matched(state)} / ${pairs}` },
        { label: 'Time', text: `${Math.ceil(left)} s`, bar: left / seconds, color: '#FFD24D' },
      ],
      status: `${matched(state)} of ${pairs} pairs, in ${state.flips >> 1} turns`,
    };
  },

  // A bot knows only the faces that it has seen and not yet forgotten, and by place, so a wanderer fools it.
  aim(state, _level, player) {
    const open = state.cards.filter(({ isMatched }) => !isMatched);
    for (const card of open) if (isShown(card, state)) player.remember(card.place, card.face);
    const { up, flips } = state;
    // A person takes a moment to choose.
    if (player.random() < 0.6) return { flips };
    const first = up.length === 1 ? up[0] : undefined;
    const others = open
      .filter((card) => card !== first)
      .map(({ place }) => ({ place, face: player.recall(place) }));
    const known = others.find((one) =>
      first
        ? one.face === first.face
        : one.face && others.some((two) => two !== one && two.face === one.face),
    );
    const guesses = shuffled(others, player.random);
    return { place: (known ?? guesses.find(({ face }) => !face) ?? guesses[0])?.place, flips };
  },
  steer: ({ flips }, aim) => ({ tap: flips === aim.flips ? aim.place : undefined }),

  rating: ({ knobs }) => Math.round(100 * knobs.difficulty),
  findings(level) {
    const [places, { pairs }] = [level.find('table', 'CPW').length, settings(level)];
    const message = `${pairs} pairs need ${2 * pairs} cards, and ${places} are painted.`;
    return places < 2 * pairs
      ? [{ code: 'few-cards', severity: places < 4 ? 'error' : 'warning', message }]
      : [];
  },
} satisfies ActionGame<State, Aim>;
