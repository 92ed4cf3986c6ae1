/** Hands out names that differ from each other and from `taken`, in any case or Unicode form. */
export function freeNames(taken: Iterable<string> = []): (stem: string) => string {
  const folded = (name: string): string => name.normalize().toLowerCase();
  const used = new Set([...taken].map(folded));
  // Counting on from the last number keeps a thousand levels of one name linear.
  const counts = new Map<string, number>();
  return (stem) => {
    for (let count = (counts.get(stem) ?? 0) + 1; ; count++) {
      const name = count === 1 ? stem : `${stem}-${count}`;
      if (used.has(folded(name))) continue;
      counts.set(stem, count);
      used.add(folded(name));
      return name;
    }
  };
}
