import { describe, expect, test } from 'vitest';
import type { Game } from '../../../shared/core/game';
import { canonicalJson, sameJson, valueAt, withValue, type JsonObject } from '../../../shared/base/json';
import { balance } from '../../../shared/games/balance/playable';
import { collapse } from '../../../shared/games/collapse/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { validVectors } from './helpers';

const editsOf = (game: Game, document: JsonObject) => [...game.edits!(document, game.parse(document).level)];

describe.each<[string, Game, number]>([
  ['collapse', collapse, 3],
  ['balance', balance, 1],
  ['mosaic', mosaic, 4],
])('%s', (_id, game, stride) => {
  const documents = validVectors(game).filter((_, i) => i % stride === 0);

  test('every edit parses, changes play and has its own description', () => {
    for (const document of documents) {
      const edits = editsOf(game, document);
      const before = canonicalJson(game.playFields(game.parse(document).level));
      const wrong = edits.filter((edit) => {
        const { level } = game.parse(edit.document);
        return level === undefined || canonicalJson(game.playFields(level)) === before || !(edit.size > 0);
      });
      expect(wrong.map(({ description }) => description)).toEqual([]);
      expect(edits.length).toBeGreaterThan(10);
      expect(new Set(edits.map(({ description }) => description)).size).toBe(edits.length);
    }
  });

  test('an edit changes only what it says it touches', () => {
    const layers = game.grid?.layers.map(({ field }) => field) ?? [];
    for (const document of documents.slice(0, 6)) {
      const rows = (document[layers[0]] ?? []) as string[];
      const letter = (of: JsonObject, field: string, x: number, y: number) =>
        (valueAt(of, [field, y]) as string | undefined)?.[x] ?? '.';
      for (const { document: edited, touches, description } of editsOf(game, document)) {
        const cells = rows.flatMap((row, y) =>
          [...row].flatMap((_, x) =>
            layers.some((field) => letter(document, field, x, y) !== letter(edited, field, x, y))
              ? [[x, y]]
              : [],
          ),
        );
        expect(cells, description).toEqual(touches.cells ?? []);
        // An entry may have been added or removed, so its whole list is set aside.
        const named = (touches.fields ?? []).map((path) =>
          typeof path.at(-1) === 'number' ? path.slice(0, -1) : path,
        );
        const rest = (of: JsonObject) =>
          [...named, ...layers.map((field) => [field])].reduce((left, path) => withValue(left, path, 0), of);
        expect(sameJson(rest(edited), rest(document)), description).toBe(true);
      }
    }
  });
});

test('unknown fields survive, and go with a swapped button', () => {
  const buttons = [
    { color: 'R', count: 1, sound: 'pop' },
    { color: 'B', count: 2 },
  ];
  const edits = editsOf(collapse, { studio: 7, moves: 2, buttons, rows: ['RB'] });
  expect(edits.find(({ kind }) => kind === 'button swap')!.document.buttons).toEqual(buttons.toReversed());
  for (const { document } of edits) expect(JSON.stringify(document)).toMatch(/"studio":7.*"sound":"pop"/);

  const arm = { hooks: [-1, 1, 2], skin: 'oak', fixed: [{ hook: 2, weight: 1 }] };
  for (const { document } of editsOf(balance, { arm, tray: [{ weight: 1, shape: 'star' }] })) {
    expect(document).toMatchObject({ arm: { skin: 'oak' }, tray: [{ shape: 'star' }] });
  }
});
