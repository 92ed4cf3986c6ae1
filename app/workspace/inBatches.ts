/** Enough to keep the disk busy, and far below any limit on open files. */
const AT_ONCE = 32;

/** `work` on every item, several at a time. The results keep the items' order. */
export async function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  for (let start = 0; start < items.length; start += AT_ONCE) {
    results.push(...(await Promise.all(items.slice(start, start + AT_ONCE).map((item) => work(item)))));
  }
  return results;
}
