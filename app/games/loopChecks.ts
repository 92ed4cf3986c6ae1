import type { Program } from 'acorn';
import { TIME_LIMIT_SECONDS } from '../../shared/userGames/timeLimit';
import { keyOf, nodesOf } from './syntax';

/**
 * A browser takes seconds to end a busy worker, and one that runs out of memory takes the page with it. So a game's
 * code stops itself: each turn of a loop, and each addition to a collection, counts down to a look at the clock.
 */

const MOST_MEGABYTES = 128;
const ADDING = new Set<unknown>(['push', 'unshift', 'add', 'set']);
const TURN = 'if(--$lwTurns<0)$lwLook();';

/** The module with its checks, and every line in its place. */
export function withLoopChecks(code: string, tree: Program): string {
  const nodes = nodesOf(tree);
  const chains = nodes.filter(({ type }) => type === 'ChainExpression');
  const opens: [at: number, text: string][] = [];
  const closes: typeof opens = [];
  const wrap = ({ start, end }: { start: number; end: number }, before: string, after: string): void => {
    opens.push([start, before]);
    closes.push([end, after]);
  };
  for (const node of nodes) {
    // A `for … of` ends unless its list grows or its generator loops, and those are checked.
    if (node.type === 'ForStatement' || node.type === 'WhileStatement' || node.type === 'DoWhileStatement')
      wrap(node.body, `{${TURN}`, '}');
    if (node.type !== 'CallExpression' || node.callee.type !== 'MemberExpression') continue;
    const { object } = node.callee;
    // Brackets would end an optional chain early.
    const isChained = chains.some(({ start, end }) => start <= node.start && node.end <= end);
    if (ADDING.has(keyOf(node.callee)) && object.type !== 'Super' && !isChained)
      wrap(object, ' $lwGrows((', '))');
  }
  // At one place, inner nodes close first, and then outer ones open first.
  const insertions = [...closes.reverse(), ...opens].sort(([a], [b]) => a - b);
  const pieces = insertions.map(([at, text], i) => code.slice(insertions[i - 1]?.[0] ?? 0, at) + text);
  return pieces.join('') + code.slice(insertions.at(-1)?.[0] ?? 0);
}

/**
 * What the checks call. A new mark means a new call into the game, and loading counts as one.
 * The limit is a little over the watcher's, which comes first where there is one,
 * and a long pause counts as a second, since the computer may have been asleep.
 * A collection is weighed only in a slow call, by what one entry holds that its neighbour does not. That is
 * done at every 127th addition, a prime, so that each of several lists that one loop fills has its turn.
 */
export const LOOP_RUNTIME = `
var $lwTurns = 0, $lwAdds = 0, $lwMark = [-1], $lwCall, $lwLast, $lwSpent, $lwFault;
export function watchCalls(mark) { $lwMark = mark; }
function $lwLook() {
  if ($lwMark[0] === 0 || $lwMark[0] !== $lwCall) {
    $lwCall = $lwMark[0]; $lwSpent = $lwLast = 0; $lwFault = null;
  } else {
    const now = Date.now();
    $lwSpent += $lwLast && Math.min(now - $lwLast, 1000);
    $lwLast = now;
  }
  if ($lwSpent > ${TIME_LIMIT_SECONDS * 1000 + 750}) $lwFault ??= 'it did not finish within ${TIME_LIMIT_SECONDS} seconds';
  $lwTurns = $lwFault ? 0 : 4096;
  if ($lwFault) throw new RangeError($lwFault + ', and was stopped. Look for an endless loop');
}
function $lwGrows(collection) {
  if (--$lwAdds < 0) $lwWeigh(collection);
  return collection;
}
function $lwWeigh(collection) {
  $lwAdds = 126;
  $lwLook();
  const isList = Array.isArray(collection);
  if ($lwSpent < 100 || !(isList || collection instanceof Set || collection instanceof Map)) return;
  const [one, other] = isList ? collection.slice(-2) : collection;
  const met = new Set();
  const bytes = (value, depth) => {
    if (typeof value !== 'object' || value === null || met.has(value)) return 0;
    met.add(value);
    if (ArrayBuffer.isView(value)) return 64 + value.byteLength;
    const parts = Array.isArray(value) ? value : Object.values(value);
    const inside = depth > 0 ? parts.slice(0, 16).reduce((sum, part) => sum + bytes(part, depth - 1), 0) : 0;
    return 16 + 4 * parts.length + inside;
  };
  bytes(one, 2);
  if ((isList ? collection.length : collection.size) * (8 + bytes(other, 2)) < ${MOST_MEGABYTES * 2 ** 20}) return;
  $lwFault = 'a list grew to over ${MOST_MEGABYTES} MB';
  $lwLook();
}
`;
