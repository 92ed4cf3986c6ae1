import type { AnyNode } from 'acorn';

export function isNode(value: unknown): value is AnyNode {
  return typeof (value as Partial<AnyNode> | null)?.type === 'string';
}

/** Each node of a syntax tree, before those inside it. */
export function nodesOf(root: AnyNode): AnyNode[] {
  const nodes = [root];
  for (const node of nodes)
    for (const child of Object.values(node).flat() as unknown[]) if (isNode(child)) nodes.push(child);
  return nodes;
}

/** The name in `{ name: … }`, `{ 'name': … }`, `a.name` or `a['name']`. */
export function keyOf(node: AnyNode): unknown {
  if (node.type !== 'Property' && node.type !== 'MemberExpression') return undefined;
  const key = node.type === 'Property' ? node.key : node.property;
  if (key.type === 'Literal') return key.value;
  return key.type === 'Identifier' && !node.computed ? key.name : undefined;
}
