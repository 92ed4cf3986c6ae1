import type { Program } from 'acorn';
import { EXACT_MATH_NAME } from '../../shared/userGames/gameFile';
import { keyOf, nodesOf } from './syntax';

/** A game in real time calculates with the `Math` of `action/exactMath.ts`, where one has been put out for it. */
export const MATH_RUNTIME = `
const Math = globalThis.${EXACT_MATH_NAME} ?? globalThis.Math;
function $lwPow(a, b) { return typeof a === 'bigint' ? a ** b : Math.pow(a, b); }`;

const BEFORE_OPERATOR = /^(?:[\s)]|\/\*[^]*?\*\/|\/\/.*)*/;

export function runsInRealTime(tree: Program): boolean {
  return nodesOf(tree).some((node) => node.type === 'Property' && keyOf(node) === 'ticksPerSecond');
}

/** The module with each `**` as a call, since the operator rounds as the browser likes. Lines stay in place. */
export function withExactPowers(code: string, tree: Program): string {
  const edits = nodesOf(tree).flatMap((node): [at: number, cut: number, text: string][] => {
    const isPower = node.type === 'BinaryExpression' && node.operator === '**';
    if (!isPower && !(node.type === 'AssignmentExpression' && node.operator === '**=')) return [];
    const { left, start, end } = node;
    // The target of `**=` is written twice below, so one that does something is left as it is.
    if (!isPower && nodesOf(left).some(({ type }) => /^(Call|Update|Assignment)Expression$/.test(type)))
      return [];
    const operator = left.end + BEFORE_OPERATOR.exec(code.slice(left.end, end))![0].length;
    const target = code.slice(left.start, left.end).replaceAll('\n', ' ');
    return isPower
      ? [
          [start, 0, ' $lwPow('],
          [operator, 2, ','],
          [end, 0, ')'],
        ]
      : [
          [operator, 3, `= $lwPow(${target},`],
          [end, 0, ')'],
        ];
  });
  // From the end, and at one place the cut comes first, so that a bracket that closes there stays before it.
  return edits
    .sort(([a, cutA], [b, cutB]) => b - a || cutB - cutA)
    .reduce((text, [at, cut, added]) => text.slice(0, at) + added + text.slice(at + cut), code);
}
