import pMap from 'p-map';

/** Enough to keep the disk busy, and far below any limit on open files. */
const AT_ONCE = 32;

/** `work` on every item, several at a time. The results keep the items' order. */
export function inBatches<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  return pMap(items, (item) => work(item), { concurrency: AT_ONCE });
}
