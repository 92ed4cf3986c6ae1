import { fieldPatch, numberChange, valuesNear, type Edit } from '../../core/edits';
import type { JsonObject } from '../../base/json';
import { builtArms, looseId } from './arms';
import { fixedWeightEdits, hookEdits, lockEdits, subArmEdits, windEdits } from './editArms';
import { MAX_ARMS, MAX_THRESHOLD, MAX_WEIGHT } from './level';
import type { BalanceLevel } from './types';
import { thingName } from './wording';

const THRESHOLD_REACH = 8;
/** The threshold changes no solution, so a step of it counts for less than a step of a weight. */
const SIZE_OF_A_THRESHOLD_STEP = 0.5;

/** The tray keeps its length and order, because lesson checks name pieces by their place in it. */
export function* edits(document: JsonObject, level: BalanceLevel): Generator<Edit> {
  const built = builtArms(level.arm);
  const hasRoom = built.length + level.looseArms.length < MAX_ARMS;
  yield* thresholds(document, level);
  yield* weights(document, level);
  for (const { id, path, arm } of built) {
    const taken = [...arm.locked, ...[...arm.fixed, ...arm.arms].map(({ hook }) => hook)];
    const site = { document, id, path, hooks: arm.hooks, taken };
    yield* hookEdits(site);
    yield* lockEdits(site, arm);
    yield* fixedWeightEdits(site, arm);
    yield* windEdits(site, arm);
    yield* subArmEdits(site, arm, hasRoom);
  }
  for (const [i, { hooks }] of level.looseArms.entries()) {
    yield* hookEdits({ document, id: looseId(i), path: ['looseArms', i], hooks, taken: [] });
  }
}

/** Never to or from 0, which would switch slipping off or on. */
function* thresholds(document: JsonObject, { slipThreshold }: BalanceLevel): Generator<Edit> {
  if (slipThreshold === 0) return;
  for (const other of valuesNear(slipThreshold, 1, MAX_THRESHOLD, THRESHOLD_REACH)) {
    yield {
      description: numberChange('the slip threshold', slipThreshold, other),
      kind: 'threshold',
      size: Math.abs(other - slipThreshold) * SIZE_OF_A_THRESHOLD_STEP,
      ...fieldPatch(document, ['slipThreshold'], other),
    };
  }
}

function* weights(document: JsonObject, level: BalanceLevel): Generator<Edit> {
  for (const [piece, { weight, hidden }] of level.tray.entries()) {
    const name = `piece ${piece + 1} (${thingName(level, { piece })})`;
    for (const other of valuesNear(weight, 1, MAX_WEIGHT)) {
      yield {
        description: `Make ${name} weigh ${other}`,
        kind: 'weight',
        size: Math.abs(other - weight),
        ...fieldPatch(document, ['tray', piece, 'weight'], other),
      };
    }
    if (!hidden) continue;
    yield {
      description: `Show the weight of ${name}`,
      kind: 'hidden weight',
      size: 2,
      ...fieldPatch(document, ['tray', piece, 'hidden'], undefined),
    };
  }
}
