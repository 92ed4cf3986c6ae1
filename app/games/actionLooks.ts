import type { AnyNode, Program } from 'acorn';
import { keyOf, nodesOf } from './syntax';

/** Entries of a game in real time that no tick and no bot is given. */
const LOOKS: readonly unknown[] = ['draw', 'sprites', 'background', 'help'];
/** Kinds of code that may change something just by being there. */
const EFFECTS = /^(Call|New|Assignment|Update|Await|TaggedTemplate)Expression$/;

/**
 * The parts of a game in real time that only decide how it looks: its `draw` and the like, and the functions and
 * constants that nothing else uses. A change to them leaves the rules' version alone, so a round goes on through it.
 */
export function actionLooksIn(trees: readonly Program[]): AnyNode[] {
  const nodes = trees.flatMap(nodesOf);
  const games = nodes.flatMap((node) =>
    node.type === 'ObjectExpression' && node.properties.some((one) => keyOf(one) === 'ticksPerSecond')
      ? node
      : [],
  );
  if (games.length === 0) return [];
  // Rules that call `this.draw()` depend on it.
  const read = nodes.flatMap((node) =>
    node.type === 'MemberExpression'
      ? [keyOf(node)]
      : node.type === 'ObjectPattern'
        ? node.properties.map(keyOf)
        : [],
  );
  const looks: AnyNode[] = games
    .flatMap(({ properties }): AnyNode[] => properties)
    .filter((entry) => LOOKS.includes(keyOf(entry)) && !read.includes(keyOf(entry)));

  const uses = new Map<string, number>();
  const count = (within: readonly AnyNode[], step: number): void => {
    for (const node of within)
      if (node.type === 'Identifier') uses.set(node.name, (uses.get(node.name) ?? 0) + step);
  };
  count(nodes, 1);
  count(looks.flatMap(nodesOf), -1);
  const statements = trees.flatMap(({ body }): AnyNode[] => body);
  for (let found = true; found;) {
    // A name that is left once is only declared.
    const unused = statements.filter((one) => !looks.includes(one) && uses.get(nameOf(one)) === 1);
    count(unused.flatMap(nodesOf), -1);
    looks.push(...unused);
    found = unused.length > 0;
  }
  return looks;
}

/** What a statement declares, if it does nothing else. */
function nameOf(statement: AnyNode): string {
  if (statement.type === 'FunctionDeclaration') return statement.id?.name ?? '';
  if (statement.type !== 'VariableDeclaration' || statement.declarations.length > 1) return '';
  const [{ id, init }] = statement.declarations;
  const isInert =
    init?.type === 'ArrowFunctionExpression' || !nodesOf(statement).some(({ type }) => EFFECTS.test(type));
  return id.type === 'Identifier' && isInert ? id.name : '';
}
