// The changes that leave a level the same puzzle, and the small ones that leave it nearly so.
import type { JsonObject } from '../../../shared/base/json';
import type { Rng } from '../../../shared/base/rng';
import { balance } from '../../../shared/games/balance/playable';
import { PIECE_COLORS } from '../../../shared/games/balance/level';
import type { Arm, BalanceLevel } from '../../../shared/games/balance/types';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { shuffled } from '../../reference/generatedLevels';

export type Change = (document: JsonObject, rng: Rng) => JsonObject;

export const gameOf = (id: string) => PLAYABLE_GAMES.find((game) => game.id === id)!;

export function likeness(id: string, a: object, b: object) {
  const { twins, parse } = gameOf(id);
  const [one, other] = [a, b].map((document) => {
    const { level, findings } = parse(document as JsonObject);
    if (level === undefined) throw new Error(findings[0].message);
    return twins!.signature(level);
  });
  return { ...twins!.compare(one, other), passesBound: twins!.mayBeTwins!(one, other) };
}

const rowsOf = (document: JsonObject) => document.rows as string[];

function everyLayer(document: JsonObject, change: (rows: string[]) => string[]): JsonObject {
  const layers = ['rows', 'kinds', 'obstacles'].filter((field) => document[field]);
  return {
    ...document,
    ...Object.fromEntries(layers.map((field) => [field, change(document[field] as string[])])),
  };
}

function swapLetters(letters: string, rng: Rng) {
  const others = shuffled(rng, [...letters]);
  return (text: string) => text.replace(/./g, (letter) => others[letters.indexOf(letter)] ?? letter);
}

const pad =
  (most: number): Change =>
  (document, rng) => {
    const [across, down] = [most - rowsOf(document)[0].length, most - rowsOf(document).length];
    const [left, top] = [rng.int(across + 1), rng.int(down + 1)];
    // Collapse stands on its last row, so only mosaic may gain rows below.
    const bottom = document.game === 'mosaic' ? down - top : 0;
    const blank = (count: number) => Array<string>(count).fill('.'.repeat(most));
    return everyLayer(document, (rows) => [
      ...blank(top),
      ...rows.map((row) => ('.'.repeat(left) + row).padEnd(most, '.')),
      ...blank(bottom),
    ]);
  };

/** Gives one cell of the pattern another of these letters. */
export const repaint =
  (letters: string): Change =>
  (document, rng) => {
    const rows = rowsOf(document);
    const [x, y] = [rng.int(rows[0].length), rng.int(rows.length)];
    const others = letters.replace(rows[y][x], '');
    const row = rows[y].slice(0, x) + others[rng.int(others.length)] + rows[y].slice(x + 1);
    return { ...document, rows: rows.with(y, row) };
  };

const mobile =
  (change: (level: BalanceLevel, rng: Rng) => Partial<BalanceLevel>): Change =>
  (document, rng) => {
    const level = balance.parse(document).level!;
    return { ...document, ...balance.playFields({ ...level, ...change(level, rng) }) };
  };

function mapArm({ hooks, wind, locked, fixed, arms }: Arm, side: number, scale: number): Arm {
  return {
    hooks: hooks.map((hook) => side * hook),
    wind: side * scale * wind || 0,
    locked: locked.map((hook) => side * hook),
    fixed: fixed.map(({ hook, weight }) => ({ hook: side * hook, weight: scale * weight })),
    arms: arms.map((arm) => ({ ...mapArm(arm, side, scale), hook: side * arm.hook })),
  };
}

/** The result is invalid where a weight or the threshold outgrows its limit. */
export const scaled = (by: number) =>
  mobile(({ arm, tray, slipThreshold }) => ({
    arm: mapArm(arm, 1, by),
    tray: tray.map((piece) => ({ ...piece, weight: by * piece.weight })),
    slipThreshold: by * slipThreshold,
  }));

/** Adds a hook to the root arm, if it has room. */
export const addHook = mobile(({ arm }, rng) => {
  const spare = shuffled(rng, [-3, -2, -1, 1, 2, 3]).filter((hook) => !arm.hooks.includes(hook));
  return { arm: { ...arm, hooks: [...arm.hooks, ...spare.slice(0, 1)] } };
});

export const DISGUISES: Record<string, Record<string, Change>> = {
  collapse: {
    recoloured(document, rng) {
      const swap = swapLetters('RBY', rng);
      const buttons = document.buttons as { color: string; count: number }[];
      return {
        ...document,
        rows: rowsOf(document).map(swap),
        buttons: buttons.map(({ color, count }) => ({ color: swap(color), count })),
      };
    },
    'with its slots reordered'(document, rng) {
      const buttons = document.buttons as JsonObject[];
      return { ...document, buttons: [...shuffled(rng, buttons.slice(0, 3)), ...buttons.slice(3)] };
    },
    padded: pad(24),
  },
  mosaic: {
    mirrored: (document) => everyLayer(document, (rows) => rows.map((row) => [...row].reverse().join(''))),
    recoloured: (document, rng) => ({ ...document, rows: rowsOf(document).map(swapLetters('TKMSZ', rng)) }),
    'moved and padded': pad(10),
  },
  balance: {
    mirrored: mobile(({ arm, looseArms, cards }) => ({
      arm: mapArm(arm, -1, 1),
      looseArms: looseArms.map(({ hooks }) => ({ hooks: hooks.map((hook) => -hook) })),
      cards: cards.map((card) =>
        card.kind === 'side' ? { ...card, side: card.side === 'left' ? 'right' : 'left' } : card,
      ),
    })),
    recoloured: mobile(({ tray, cards }, rng) => {
      const others = shuffled(rng, PIECE_COLORS);
      return {
        tray: tray.map((piece) => ({ ...piece, color: others[PIECE_COLORS.indexOf(piece.color)] })),
        cards: cards.map((card) => ({ ...card, color: others[PIECE_COLORS.indexOf(card.color)] })),
      };
    }),
    'with its tray reordered': mobile(({ tray, looseArms, cards }, rng) => ({
      tray: shuffled(rng, tray),
      looseArms: shuffled(rng, looseArms),
      cards: shuffled(rng, cards),
    })),
  },
};

export function disguised(id: string, document: JsonObject, rng: Rng): JsonObject {
  return Object.values(DISGUISES[id]).reduce((changed, change) => change(changed, rng), document);
}
