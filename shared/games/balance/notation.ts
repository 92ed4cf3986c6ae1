import type { Notation } from '../../core/notation';
import { unpack } from './moves';
import type { BalanceSim } from './sim';
import type { HookView } from './types';

function held(hook: HookView): string {
  if (hook.holds === 'piece') return `piece${hook.piece}`;
  return hook.holds === 'nothing' ? '.' : hook.holds;
}

export const notation: Notation<BalanceSim> = {
  name(move) {
    const command = unpack(move);
    return [
      command.type,
      ...('piece' in command ? [`piece${command.piece}`] : []),
      ...('loose' in command ? [`loose${command.loose}`] : []),
      ...('arm' in command ? [command.arm] : []),
      ...('hook' in command ? [command.hook] : []),
    ].join(':');
  },
  grid: (sim) =>
    sim.view().arms.map(({ id, hooks }) => [id, ...hooks.map((one) => `${one.hook}=${held(one)}`)].join(' ')),
};
