import type { Finding } from '../../core/finding';
import type { Plan, Role } from '../../core/game';
import { EMPTY } from '../../core/grid';
import { listWords, percent, plural } from '../../base/text';
import { COLOR_NAMES, COLORS, OBSTACLE_LETTERS, TARGET_LETTERS } from './level';
import { cellsWhere, targetCells } from './preview';
import type { MosaicLevel } from './types';

/** The completion targets that suit each role, ends included. */
const ROLE_RANGES: Readonly<Record<Role, readonly [low: number, high: number]>> = {
  tutorial: [0.85, 1],
  breather: [0.8, 0.95],
  regular: [0.5, 0.9],
  checkpoint: [0.35, 0.55],
  finale: [0.45, 0.65],
};

export function findErrors(level: MosaicLevel): Finding[] {
  return [...emptyPattern(level), ...noFirstMove(level), ...(level.rules.tools ? [] : missingColors(level))];
}

export function findWarnings(level: MosaicLevel, plan: Plan): Finding[] {
  return [...(level.rules.tools ? missingColors(level) : []), ...targetOutsideRole(plan)];
}

function emptyPattern(level: MosaicLevel): Finding[] {
  if (targetCells(level).length > 0) return [];
  return [
    {
      code: 'empty-pattern',
      severity: 'error',
      title: 'Nothing to paint',
      message: 'The pattern has no target.',
      why: 'A player wins by painting the pattern, so there is no goal yet.',
      fix: 'Pick a colour and paint a few cells.',
      place: { fields: [['rows']] },
    },
  ];
}

function noFirstMove({ obstacles }: MosaicLevel): Finding[] {
  const holdsTile = (x: number, y: number): boolean =>
    [EMPTY, OBSTACLE_LETTERS.cage].includes(obstacles[y]?.[x]);
  const hasPartner = (x: number, y: number): boolean =>
    holdsTile(x - 1, y) || holdsTile(x + 1, y) || holdsTile(x, y - 1) || holdsTile(x, y + 1);
  if (cellsWhere(obstacles, (letter, x, y) => letter === EMPTY && hasPartner(x, y)).length > 0) return [];
  return [
    {
      code: 'no-first-move',
      severity: 'error',
      title: 'No first move',
      message: 'No free tile has another tile beside it, so there is never a group to tap.',
      why: 'The game is lost before it starts, however the tiles are shuffled.',
      fix: 'Erase obstacles until two open cells touch.',
      place: { cells: cellsWhere(obstacles, (letter) => letter !== EMPTY), fields: [['obstacles']] },
    },
  ];
}

/** Only tools can paint a colour that never falls, so it is an error without them and a warning with them. */
function missingColors({ rows, spawnColors, rules }: MosaicLevel): Finding[] {
  const pattern = rows.join('');
  const missing = COLORS.filter(
    (color) => !spawnColors.includes(color) && pattern.includes(TARGET_LETTERS[color]),
  );
  if (missing.length === 0) return [];
  const cells = cellsWhere(rows, (letter) => missing.some((color) => TARGET_LETTERS[color] === letter));
  const names = missing.map((color) => COLOR_NAMES[color].toLowerCase());
  const problem = `${plural(cells.length, 'target is', 'targets are')} ${listWords(names, 'or')}, which the colour pool lacks`;
  const remedy = `Add ${listWords(names, 'and')} to the pool`;
  const place = { cells, fields: [['spawnColors']] };
  return [
    rules.tools
      ? {
          code: 'target-color-missing',
          severity: 'warning',
          title: 'A target colour never falls',
          message: `${problem}.`,
          why: 'Only a bucket or a seal can paint there, and a player may wait for a tile that never comes.',
          fix: `${remedy}, or use a colour that falls.`,
          place,
        }
      : {
          code: 'unpaintable-target',
          severity: 'error',
          title: 'Targets that cannot be painted',
          message: `${problem}, and tools are off.`,
          why: 'Nothing can paint there, so a player can never finish the level.',
          fix: `${remedy}, use a colour that falls, or turn tools on.`,
          place,
        },
  ];
}

function targetOutsideRole({ role, target }: Plan): Finding[] {
  const [low, high] = ROLE_RANGES[role];
  if (target === undefined || (target >= low && target <= high)) return [];
  const range = `${percent(low)} to ${percent(high)}`;
  return [
    {
      code: 'target-outside-role',
      severity: 'warning',
      title: 'The target does not suit the role',
      message: `The target is ${Number((target * 100).toFixed(4))}%; a ${role} level aims for ${range}.`,
      why: `The level would be ${target < low ? 'harder' : 'easier'} than its place in the campaign promises.`,
      fix: `Set a target from ${range}, or change the role.`,
      place: { fields: [['target'], ['role']] },
    },
  ];
}
