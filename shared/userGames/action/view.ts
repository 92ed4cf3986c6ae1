import { isList, isObject } from '../../base/json';
import { describeValue } from '../../base/validation';
import { EMPTY } from '../../core/grid';
import { LARGEST_TAP } from '../../core/ticks';
import type { ActionDescription } from '../description';
import { GameFault } from '../gameFile';
import type { ActionPicture, Gauge, Level, Sprite } from '../public';
import type { Fields } from '../rules';
import type { ActionRules } from './rules';

/** A moment of play as plain data, with all that the game's `draw` left out filled in. */
export interface ActionView extends Required<Omit<ActionPicture, 'menu'>> {
  readonly menu: ActionPicture['menu'] | null;
  readonly ticks: number;
}

const MOST_SPRITES = 2000;
const MOST_CHOICES = 9;
/** In cells. A wider view would draw too many tiles for smooth play. */
const WIDEST_VIEW = 200;
const NUMBERS = ['x', 'y', 'width', 'height', 'turn', 'opacity', 'bar', 'tap'] as const;
const SHAPES: readonly unknown[] = [undefined, 'box', 'circle', 'ring'];

type Fault = (what: string) => GameFault;

export function viewOf(
  game: ActionDescription,
  rules: ActionRules,
  state: unknown,
  level: Level<Fields>,
  ticks: number,
): ActionView {
  const { width, height } = level;
  const whole = { x: width / 2, y: height / 2, width, height };
  const { camera = whole, layers = level.layers, sprites, hud = [], ...words } = rules.draw(state, level);
  const fault: Fault = (what) => new GameFault(`${rules.file}: draw() returned ${what}.`);
  if (sprites.length > MOST_SPRITES) throw fault(`${sprites.length} sprites; the most is ${MOST_SPRITES}`);
  if (!isList(hud)) throw fault('a "hud" that is not a list');
  return {
    camera: cameraOf(camera, fault),
    layers: layersOf(game, layers, fault),
    sprites: sprites.map((sprite) => spriteOf(game, sprite, fault)),
    hud: hud.map((gauge) => gaugeOf(gauge, fault)),
    banner: String(words.banner ?? ''),
    menu: words.menu ? menuOf(words.menu, fault) : null,
    status: String(words.status ?? ''),
    ticks,
  };
}

function cameraOf(camera: ActionView['camera'], fault: Fault): ActionView['camera'] {
  const { x, y, width, height } = Object(camera) as typeof camera;
  if ([x, y].every(Number.isFinite) && [width, height].every((side) => side > 0 && side <= WIDEST_VIEW))
    return { x, y, width, height };
  throw fault(`a camera that is not { x, y, width, height }, at most ${WIDEST_VIEW} cells a side`);
}

/** Rows that have been checked. A map seldom changes between ticks. */
const checked = new WeakSet<readonly string[]>();

function layersOf(game: ActionDescription, layers: ActionView['layers'], fault: Fault): ActionView['layers'] {
  const entries = Object.entries({ ...layers }).map(([name, rows]): [string, readonly string[]] => {
    if (!Object.hasOwn(game.layers, name)) throw fault(`a layer "${name}", which the game does not have`);
    if (!checked.has(rows)) {
      if (!isList(rows) || !rows.every((row) => typeof row === 'string'))
        throw fault(`a layer "${name}" that is not a list of rows of text`);
      const { palette } = game.layers[name];
      const stray = [...new Set(rows.join(''))].find((letter) => letter !== EMPTY && !(letter in palette));
      if (stray) throw fault(`a layer "${name}" with "${stray}", which is not in its palette`);
      checked.add(rows);
    }
    return [name, [...rows]];
  });
  return Object.fromEntries(entries);
}

/** A copy of the known entries alone, since a game may hand over a part of its state. */
function spriteOf({ action, layers }: ActionDescription, sprite: Sprite, fault: Fault): Sprite {
  const given: unknown = sprite;
  if (!isObject(given)) throw fault(`a sprite that is ${describeValue(sprite)}, not { x, y, … }`);
  const { x, y, id, art, shape, bar, text, color, width, height, turn, opacity, tap, label } = sprite;
  const wrong = (what: string): GameFault => fault(`a sprite${art ? ` "${art}"` : ''} ${what}`);
  for (const name of NUMBERS) {
    const isLeftOut = sprite[name] === undefined && name !== 'x' && name !== 'y';
    if (!isLeftOut && !Number.isFinite(sprite[name])) throw wrong(`whose "${name}" is ${sprite[name]}`);
  }
  const isDeclared = (name: string): boolean =>
    Object.hasOwn(action.sprites, name) ||
    Object.values(layers).some(({ palette }) => Object.hasOwn(palette, name));
  if (art !== undefined && !isDeclared(art)) throw wrong('that is neither in "sprites" nor in a palette');
  if (!SHAPES.includes(shape)) throw wrong(`of the shape "${shape}"; it must be box, circle or ring`);
  if (tap !== undefined && !isTap(tap))
    throw wrong(`whose "tap" is not a whole number from 0 to ${LARGEST_TAP}`);
  const words = text === undefined ? undefined : String(text);
  return { x, y, id, art, shape, bar, text: words, color, width, height, turn, opacity, tap, label };
}

export function isTap(tap: number): boolean {
  return Number.isInteger(tap) && tap >= 0 && tap <= LARGEST_TAP;
}

function gaugeOf(gauge: Gauge, fault: Fault): Gauge {
  const { label, text, bar, color } = Object(gauge) as Gauge;
  if (typeof label !== 'string' || (bar !== undefined && !Number.isFinite(bar)))
    throw fault('an entry of "hud" that is not { label, text } or { label, bar }');
  return { label, text: String(text ?? ''), bar, color };
}

function menuOf({ title, choices }: NonNullable<ActionPicture['menu']>, fault: Fault): ActionView['menu'] {
  if (!isList(choices) || choices.length === 0 || choices.length > MOST_CHOICES)
    throw fault(`a menu that is not { title, choices }, with 1 to ${MOST_CHOICES} choices`);
  return { title: String(title ?? ''), choices: choices.map(String) };
}
