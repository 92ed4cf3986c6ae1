// Many games use chance only to vary their floors or water. Such a game is a puzzle like any other.
import type { CellChange, CellTest, ObjectSet, Program, RuleCell } from './program';

/** Whether no move can turn out differently for which of these objects a cell has. */
function areInterchangeable(
  program: Program,
  cells: readonly RuleCell[],
  variants: ReadonlySet<number>,
  usesAgain: boolean,
): boolean {
  const { objects, player, winConditions } = program;
  const layers = new Set([...variants].map((variant) => objects[variant].layer));
  if (layers.size > 1) return false;

  const countIn = (list: readonly number[]): number => new Set(list.filter((one) => variants.has(one))).size;
  const isEven = (list: readonly number[]): boolean => [0, variants.size].includes(countIn(list));
  const isBlind = (set: ObjectSet | null): boolean =>
    !set || (set.together ? countIn(set.objects) === 0 : isEven(set.objects));
  const isRival = (object: number): boolean => layers.has(objects[object].layer) && !variants.has(object);
  const isAbsent = ({ all, none, anyOf }: CellTest): boolean =>
    all.some(isRival) || countIn(none) > 0 || anyOf.some((list) => list.every(isRival));
  const clears = ({ remove, emptyLayers, randomObjects }: CellChange): boolean =>
    countIn(remove) > 0 ||
    emptyLayers.some((layer) => layers.has(layer)) ||
    randomObjects.some((object) => layers.has(objects[object].layer));

  return (
    isBlind(player) &&
    winConditions.every(({ subject, on }) => isBlind(subject) && isBlind(on)) &&
    cells.every(({ test, change }) => {
      if (countIn(test.all) > 0 || !isEven(test.none) || !test.anyOf.every(isEven)) return false;
      // AGAIN follows only a turn that changed something, and chance would decide that if a variant were replaced.
      return !change || (isEven(change.remove) && !(usesAgain && clears(change) && !isAbsent(test)));
    })
  );
}

/** Each set of variants is held against every rule, so a game with more is taken to use chance. */
const MOST_SETS = 50;

/** If chance cannot affect play, the same game without it: each cell then has a variant of its own. */
export function withFixedDecoration(program: Program): Program {
  if (!program.usesChance) return program;
  const groups = [...program.groups, ...program.lateGroups];
  const rules = groups.flatMap((group) => group.rules);
  const cells = rules.flatMap(({ patterns }) => patterns.flat(2));
  if (groups.some(({ random }) => random) || cells.some(({ change }) => change?.randomLayers.length))
    return program;

  const sets = new Map(
    cells.flatMap(({ change }) => {
      const variants = new Set(change?.randomObjects);
      return variants.size > 1 ? [[[...variants].join(), variants] as const] : [];
    }),
  );
  const usesAgain = rules.some(({ commands }) => commands.includes('again'));
  const onlyDecorates =
    sets.size <= MOST_SETS &&
    [...sets.values()].every((variants) => areInterchangeable(program, cells, variants, usesAgain));
  return onlyDecorates ? { ...program, usesChance: false } : program;
}
