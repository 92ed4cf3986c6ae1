import { fieldPatch, valuesNear, type Edit } from '../../core/edits';
import { withValue, type Json, type JsonObject, type JsonPath } from '../../base/json';
import { HOOKS, MAX_DEPTH, MAX_WEIGHT, MAX_WIND } from './level';
import type { Arm, ArmId } from './types';
import { armName, signed, spotName } from './wording';

/** One arm, built or loose, in its document. */
interface Site {
  readonly document: JsonObject;
  readonly id: ArmId;
  readonly path: JsonPath;
  readonly hooks: readonly number[];
  /** The hooks that hold a lock, a fixed weight or a sub-arm. */
  readonly taken: readonly number[];
}

const WIND_REACH = 4;
const HEAVIEST_NEW_WEIGHT = 4;

function openHooks({ hooks, taken }: Site): number[] {
  return hooks.filter((hook) => !taken.includes(hook));
}

function missingHooks({ hooks }: Site): number[] {
  return HOOKS.filter((hook) => !hooks.includes(hook));
}

function hookName({ id }: Site, hook: number): string {
  return spotName({ arm: id, hook });
}

/** Makes edits of one kind, with paths from the arm. */
function editor(
  { document, path }: Site,
  kind: string,
): (description: string, size: number, field: JsonPath, value: Json | undefined) => Edit {
  return (description, size, field, value) => ({
    description,
    kind,
    size,
    ...fieldPatch(document, [...path, ...field], value),
  });
}

export function* hookEdits(site: Site): Generator<Edit> {
  const { hooks, id } = site;
  const edit = editor(site, 'hook');
  for (const hook of openHooks(site)) {
    const field = ['hooks', hooks.indexOf(hook)];
    for (const other of missingHooks(site)) {
      yield edit(`Move ${hookName(site, hook)} to ${signed(other)}`, Math.abs(other - hook), field, other);
    }
    if (hooks.length > 1) yield edit(`Remove ${hookName(site, hook)}`, 2, field, undefined);
  }
  for (const hook of missingHooks(site)) {
    yield edit(`Add a hook at ${signed(hook)} to ${armName(id)}`, 2, ['hooks', hooks.length], hook);
  }
}

export function* lockEdits(site: Site, { locked }: Arm): Generator<Edit> {
  const edit = editor(site, 'hook');
  for (const [i, hook] of locked.entries()) {
    yield edit(`Unlock ${hookName(site, hook)}`, 1, ['locked', i], undefined);
  }
}

export function* fixedWeightEdits(site: Site, { fixed }: Arm): Generator<Edit> {
  const edit = editor(site, 'fixed weight');
  for (const [i, { hook, weight }] of fixed.entries()) {
    const name = `the fixed ${weight} on ${hookName(site, hook)}`;
    for (const other of valuesNear(weight, 1, MAX_WEIGHT)) {
      yield edit(`Make ${name} weigh ${other}`, Math.abs(other - weight), ['fixed', i, 'weight'], other);
    }
    yield* moves(site, 'fixed weight', name, ['fixed', i], hook);
    yield edit(`Remove ${name}`, 2, ['fixed', i], undefined);
  }
  for (let weight = 1; weight <= HEAVIEST_NEW_WEIGHT; weight++) {
    for (const hook of [...openHooks(site), ...missingHooks(site)]) {
      const isNew = !site.hooks.includes(hook);
      const where = isNew ? `a new hook at ${signed(hook)} of ${armName(site.id)}` : hookName(site, hook);
      const added = edit(`Fix a weight of ${weight} on ${where}`, 3, ['fixed', fixed.length], {
        hook,
        weight,
      });
      yield isNew ? withHook(added, site, site.hooks.length, hook) : added;
    }
  }
}

export function* windEdits(site: Site, { wind }: Arm): Generator<Edit> {
  const edit = editor(site, 'wind');
  const name = armName(site.id);
  for (const other of valuesNear(wind, -MAX_WIND, MAX_WIND, WIND_REACH)) {
    const size = Math.abs(other - wind);
    // Wind where there was none is one more thing to explain to the player.
    if (wind === 0) yield edit(`Add a wind of ${signed(other)} to ${name}`, size + 2, ['wind'], other);
    else if (other === 0) yield edit(`Take the wind off ${name}`, size, ['wind'], undefined);
    else
      yield edit(
        `Change the wind on ${name} from ${signed(wind)} to ${signed(other)}`,
        size,
        ['wind'],
        other,
      );
  }
}

export function* subArmEdits(site: Site, { arms }: Arm, hasRoom: boolean): Generator<Edit> {
  const edit = editor(site, 'sub-arm');
  for (const [i, { hook }] of arms.entries()) {
    const name = armName(`${site.id}/${hook}`);
    yield* moves(site, 'sub-arm', name, ['arms', i], hook);
    yield edit(`Remove ${name}`, 5, ['arms', i], undefined);
  }
  if (!hasRoom || site.id.split('/').length === MAX_DEPTH) return;
  for (const hook of openHooks(site)) {
    const description = `Hang an arm with hooks at −1 and +1 from ${hookName(site, hook)}`;
    yield edit(description, 5, ['arms', arms.length], { hook, hooks: [-1, 1] });
  }
}

/** To an open hook, or with its own hook to a place that has none. */
function* moves(site: Site, kind: string, name: string, entry: JsonPath, from: number): Generator<Edit> {
  const edit = editor(site, kind);
  for (const hook of [...openHooks(site), ...missingHooks(site)]) {
    const slides = !site.hooks.includes(hook);
    const description = `Move ${name}${slides ? ', with its hook,' : ''} to ${signed(hook)}`;
    const moved = edit(description, Math.abs(hook - from), [...entry, 'hook'], hook);
    yield slides ? withHook(moved, site, site.hooks.indexOf(from), hook) : moved;
  }
}

function withHook(edit: Edit, site: Site, index: number, hook: number): Edit {
  const path = [...site.path, 'hooks', index];
  return {
    ...edit,
    size: edit.size + 1,
    document: withValue(edit.document, path, hook),
    touches: { fields: [...(edit.touches.fields ?? []), path] },
  };
}
