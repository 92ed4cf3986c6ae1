/** Tables and charts know a chapter by its name, so a second "Forest" is "Forest (2)" in them. */
export function withDistinctNames<T extends { readonly name: string }>(chapters: readonly T[]): T[] {
  const taken = new Set(chapters.map(({ name }) => name));
  const counts = new Map<string, number>();
  return chapters.map((chapter) => {
    let count = (counts.get(chapter.name) ?? 0) + 1;
    while (count > 1 && taken.has(`${chapter.name} (${count})`)) count++;
    counts.set(chapter.name, count);
    return count === 1 ? chapter : { ...chapter, name: `${chapter.name} (${count})` };
  });
}
