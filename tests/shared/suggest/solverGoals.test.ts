import { expect, test } from 'vitest';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { inspect } from '../../../shared/check/inspect';
import type { PlayableGame } from '../../../shared/core/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { searchFor } from '../../../shared/suggest/suggest';
import type { GridMetrics } from '../../../shared/userGames/check';
import { crateLevel, cratesWith, gameFrom, TWO_CRATES } from '../userGames/helpers';
import { brokenCars, JAM, letteredCars } from '../userGames/letteredCars';
import { cars, LOT } from '../userGames/smallGames';
import { searched, validVectors } from './helpers';

const crates = cratesWith();
const figuresOf = (game: PlayableGame, level: JsonObject) =>
  finish(inspect(game, level, 'deep')).metrics as GridMetrics;
const editsOf = (game: PlayableGame, level: JsonObject) => [...game.edits!(level, game.parse(level).level)];

test('longer and shorter change the shortest win that way, with no bot runs', () => {
  const { shortest } = figuresOf(crates, TWO_CRATES);
  for (const [goal, sign] of [
    ['longer', 1],
    ['shorter', -1],
  ] as const) {
    const { suggestions } = searched(crates, TWO_CRATES, 60, { goal });
    expect(suggestions.length).toBeGreaterThan(1);
    for (const { document, meetsGoal, runs, estimate } of suggestions) {
      expect(Math.sign(figuresOf(crates, document).shortest! - shortest!)).toBe(sign);
      expect([meetsGoal, runs, estimate]).toEqual([true, 0, false]);
    }
  }
});

test('one solution only is reached without making the level shorter', () => {
  const level = crateLevel('#######', '#@    #', '#     #', '#   $.#', '#######');
  const before = figuresOf(crates, level);
  const [best] = searched(crates, level, 200, { goal: 'one-solution' }).suggestions;
  const after = figuresOf(crates, best.document);
  expect([before.solutions! > 1, after.solutions, best.meetsGoal]).toEqual([true, 1, true]);
  expect(after.shortest).toBeGreaterThanOrEqual(before.shortest!);
});

test('any number of unneeded pieces is cleared in one suggestion, and letters go as whole cars', () => {
  const game = gameFrom(letteredCars);
  const level = { lot: ['BB..CC', '...D..', 'AA.D..', '......', 'E.....', 'E...FF'] };
  expect(figuresOf(game, level).unneededPieces).toBe(4);
  const [best] = searched(game, level, 6, { goal: 'no-unneeded' }).suggestions;
  expect(best.document.lot).toEqual(['......', '...D..', 'AA.D..', '......', '......', '......']);
  expect([best.meetsGoal, best.changes]).toEqual([true, 4]);
});

test('harder, where bots never win, tries edits at once and lengthens the win', () => {
  const game = cratesWith({ judgedBy: 'random', botMoves: 12 });
  const { goal, standIn, before, suggestions } = searched(game, TWO_CRATES, 40, {
    goal: 'harder',
    runs: 1_000_000,
  });
  expect([goal, standIn, before!.result!.rate]).toEqual(['harder', 'longer', 0]);
  expect(figuresOf(game, suggestions[0].document).shortest).toBeGreaterThan(
    figuresOf(game, TWO_CRATES).shortest!,
  );
});

test('a goal is refused where the solver has no figure for it', () => {
  const request = { goal: 'longer', runs: 10, seed: 1 } as const;
  expect(() => searchFor(mosaic, validVectors(mosaic)[0], request)).toThrow('no solver’s figure');
  const stuck = crateLevel('#####', '#$@.#', '#####');
  expect(() => finish(searchFor(crates, stuck, request).run())).toThrow('fix its errors first');
});

test('edits move, add and remove lettered cars whole', () => {
  const edits = editsOf(gameFrom(letteredCars), JAM);
  expect(new Set(edits.map(({ kind }) => kind))).toEqual(new Set(['remove', 'move', 'add', 'paint']));
  expect(edits.flatMap(({ document }) => brokenCars(document.lot as string[]))).toEqual([]);
  expect(edits.map(({ description }) => description)).toContain('Move the car D at row 2, column 4 up');
});

test('edits leave the outer wall alone, ragged or with an exit, but not a stub of it', () => {
  const ragged = crateLevel('####   ', '#@ ####', '# $ # #', '#    .#', '#######');
  const touched = (game: PlayableGame, level: JsonObject) =>
    new Set(editsOf(game, level).flatMap(({ touches }) => touches.cells!.map(String)));
  const room = ['1,1', '2,1', '1,2', '2,2', '3,2', '4,2', '5,2', '1,3', '2,3', '3,3', '4,3', '5,3'];
  expect(touched(crates, ragged)).toEqual(new Set(room));
  const lot = touched(gameFrom(cars), { lot: LOT, objects: [{ type: 'taxi', x: 1, y: 3 }] });
  expect([lot.size, [...lot].filter((cell) => /[06]/.test(cell))]).toEqual([25, []]);
});
