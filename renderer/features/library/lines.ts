import type { ShelfSection } from '../../session/documents/shelf';

/** The library as one flat list, which is what lets it draw only the lines in view. */
export type Line =
  | {
      readonly kind: 'heading';
      readonly section: ShelfSection;
      readonly count: number;
      readonly open: boolean;
    }
  | { readonly kind: 'level'; readonly section: ShelfSection; readonly id: number; readonly number: number };

/** `matches` is null with no filter. With one, sections are unfolded, and those without a match left out. */
export function linesOf(
  shelf: readonly ShelfSection[],
  folded: readonly string[],
  matches: ReadonlySet<number> | null,
): Line[] {
  let number = 0;
  return shelf.flatMap((section): Line[] => {
    const levels = section.ids
      .map((id) => ({ kind: 'level' as const, section, id, number: ++number }))
      .filter(({ id }) => matches?.has(id) ?? true);
    if (matches && levels.length === 0) return [];
    const open = matches !== null || !folded.includes(section.key);
    return [{ kind: 'heading', section, count: levels.length, open }, ...(open ? levels : [])];
  });
}

export function keyOf(line: Line): string | number {
  return line.kind === 'level' ? line.id : line.section.key;
}
