import { expect } from 'vitest';
import { BotRunner } from '../../../shared/check/botRunner';
import type { Plan } from '../../../shared/core/game';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { OBSTACLE_LETTERS } from '../../../shared/games/mosaic/level';
import { cellOf } from '../../../shared/games/mosaic/masks';
import type { MosaicSim } from '../../../shared/games/mosaic/sim';
import { Survey } from '../../../shared/games/mosaic/survey';
import type { MosaicEvent, MosaicLevel, MosaicView, Squares } from '../../../shared/games/mosaic/types';
import vectors from '../../fixtures/mosaic-vectors.json';

const TILES = 'tkmsz';
/** In the order of the kinds in `strip.ts`: a tile, a brush, a bucket ("u") and a seal. */
const KINDS = '.bus';

export function parsed(document: object): MosaicLevel {
  const { level, findings } = mosaic.parse(document as JsonObject);
  expect(findings).toEqual([]);
  return level!;
}

export function vectorLevel(name: string) {
  return parsed(vectors.cases.find((one) => one.name === name)!.level);
}

export function check(level: MosaicLevel, plan: Plan = { role: 'regular' }) {
  return finish(mosaic.check(level, plan));
}

export function runBots(level: MosaicLevel, runs: number, seed = 1234) {
  return mosaic.bots.summarise(level, new BotRunner(mosaic, level, seed).play(0, runs));
}

/** Each picture is its rows, top first, with spaces between them. */
export interface Setup {
  /** Colours as the targets' letters in lower case, and "." for no piece. */
  readonly pieces: string;
  readonly tools?: string;
  /** Lower case is painted. Left out, there is one emerald target at the top right, so the game goes on. */
  readonly targets?: string;
  readonly obstacles?: string;
  readonly moves?: number;
  readonly spawnColors?: readonly number[];
  readonly rules?: object;
}

/** A game in the middle of play, exactly as drawn. */
export function position(setup: Setup, seed = 1): MosaicSim {
  const { pieces, tools = '', obstacles, moves = 9, spawnColors = [0, 1, 2, 3], rules } = setup;
  const targets = setup.targets ?? pieces.replace(/\S/g, '.').replace('. ', 'Z ');
  const rows = targets.toUpperCase().split(' ');
  const sim = mosaic.createSim(parsed({ moves, spawnColors, rules, rows, obstacles: obstacles?.split(' ') }));
  sim.reset(seed);
  sim.status = 'playing';
  const { board } = sim;
  const [colors, kinds, paint] = [pieces, tools, targets].map((picture) => picture.replaceAll(' ', ''));
  [...colors].forEach((letter, index) => {
    const spot = board.spotOf(index);
    const [strip, cell] = [board.stripAt(spot), cellOf(spot)];
    strip.put(cell, TILES.indexOf(letter), KINDS.indexOf(kinds[index] ?? '.'));
    if (TILES.includes(paint[index])) strip.unpainted ^= cell;
  });
  board.refresh();
  return sim;
}

/** Squares as the pictures of a `Setup`. */
export function draw(squares: Squares, width: number) {
  const picture = (letters: string[]) =>
    letters
      .join('')
      .match(new RegExp(`.{${width}}`, 'g'))!
      .join(' ');
  const toolLetters = { brush: 'b', bucket: 'u', seal: 's' };
  return {
    pieces: picture(squares.map(({ piece }) => (piece ? TILES[piece.color] : '.'))),
    tools: picture(squares.map(({ piece }) => (piece?.tool ? toolLetters[piece.tool] : '.'))),
    obstacles: picture(squares.map(({ obstacle }) => (obstacle ? OBSTACLE_LETTERS[obstacle] : '.'))),
    targets: picture(
      squares.map(({ target, painted }) =>
        target === null ? '.' : (painted ? TILES : TILES.toUpperCase())[target],
      ),
    ),
  };
}

/** Plays one tap. `after` draws the board once a step is over, and `now` once the move is. */
export function tap(setup: Setup, x: number, y: number, seed = 1) {
  const sim = position(setup, seed);
  const { width, previews } = sim.view();
  const events: MosaicEvent[] = [];
  expect(sim.play(y * width + x, events)).toBe(true);
  const event = <T extends MosaicEvent['type']>(type: T) =>
    events.find((one): one is MosaicEvent & { type: T } => one.type === type);
  return {
    sim,
    preview: previews[y * width + x]!,
    steps: events.map(({ type }) => type),
    event,
    after: (type: MosaicEvent['type']) => draw(event(type)!.after, width),
    now: draw(sim.view().squares, width),
  };
}

/** The first cell of the option that a legal tap belongs to. */
function optionAt({ previews }: MosaicView, cell: number): number {
  const { tool, cells } = previews[cell]!;
  return tool ? cell : cells[0];
}

/** The focused bot's score of each option, by the first cell of the option. */
export function scoresOf(sim: MosaicSim): Record<number, number> {
  const survey = new Survey(sim.board);
  const view = sim.view();
  const scores: Record<number, number> = {};
  view.previews.forEach((preview, cell) => {
    if (!preview) return;
    const score = survey.scoreAt(sim.board.spotOf(cell));
    expect((scores[optionAt(view, cell)] ??= score)).toBe(score);
  });
  return scores;
}

/** The first cell of each option that the focused bot picks among, in reading order. */
export function bestOf(sim: MosaicSim): number[] {
  const survey = new Survey(sim.board);
  const view = sim.view();
  const spots = [...survey.best.subarray(0, survey.findBest())];
  return spots.map((spot) => optionAt(view, sim.board.indexOf(spot))).sort((a, b) => a - b);
}

/** Checks that the outcomes of seeded trials come in these shares, within four standard errors. */
export function expectShares(
  trials: number,
  trial: (seed: number) => unknown,
  shares: Record<string, number>,
) {
  const counts: Record<string, number> = {};
  for (let seed = 0; seed < trials; seed++) {
    const outcome = String(trial(seed));
    counts[outcome] = (counts[outcome] ?? 0) + 1;
  }
  expect(Object.keys(counts).sort()).toEqual(Object.keys(shares).sort());
  for (const [outcome, share] of Object.entries(shares)) {
    const error = Math.sqrt((share * (1 - share)) / trials);
    expect(Math.abs(counts[outcome] / trials - share), outcome).toBeLessThanOrEqual(4 * error);
  }
}
