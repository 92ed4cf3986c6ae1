// A process of its own: solves one level once, with the solver or the plain reference, and prints what that took.
import { finish } from '../../shared/base/job';
import { collapse } from '../../shared/games/collapse/playable';
import { solve } from '../reference/collapse';
import { DENSE_LEVELS } from './denseLevels';
import { processorTime } from './processorTime';

const [solver, name] = process.argv.slice(2);
const level = DENSE_LEVELS[name];
const start = performance.now();
const processor = processorTime(() =>
  solver === 'plain' ? solve(level) : finish(collapse.check(level, { role: 'regular' })),
);
console.log(JSON.stringify({ clock: performance.now() - start, processor }));
