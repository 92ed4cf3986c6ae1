export { withBackground } from './background';
export { compile } from './compiler/compile';
export { withFixedDecoration } from './decoration';
export { Playthrough, type Keypress } from './engine/playthrough';
export type { Random } from './engine/ruleRunner';
export { distanceToWin, gridOf, keyOf, playerCellOf, workDone, type State } from './engine/state';
export { inputsOf, restart, start, step, type Input, type Outcome, type StepOptions } from './engine/step';
export { LIMITS } from './limits';
export type * from './program';
