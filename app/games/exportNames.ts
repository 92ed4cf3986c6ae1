import type { Identifier, Literal, Program } from 'acorn';
import { nodesOf } from './syntax';

export function nameOf(node: Identifier | Literal): string {
  return node.type === 'Identifier' ? node.name : String(node.value);
}

/** The names that a module exports itself, without those that `export * from` passes on. */
export function exportNames({ body }: Program): string[] {
  return body.flatMap((node) => {
    if (node.type === 'ExportDefaultDeclaration') return 'default';
    if (node.type === 'ExportAllDeclaration') return node.exported ? nameOf(node.exported) : [];
    if (node.type !== 'ExportNamedDeclaration') return [];
    const { declaration, specifiers } = node;
    if (!declaration) return specifiers.map(({ exported }) => nameOf(exported));
    if (declaration.type !== 'VariableDeclaration') return declaration.id.name;
    return declaration.declarations
      .flatMap(({ id }) => nodesOf(id))
      .flatMap((part) => (part.type === 'Identifier' ? part.name : []));
  });
}
