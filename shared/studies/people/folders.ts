/** What an import takes from a folder, in the order of the names. A run's own tables are no results. */
export function resultsAmong<Entry extends { readonly name: string }>(
  entries: readonly Entry[],
  isFolder: (entry: Entry) => boolean,
): Entry[] {
  if (entries.some(({ name }) => name === 'run.sqlite')) return [];
  return entries
    .filter(
      (entry) =>
        !/^[.~]/.test(entry.name) &&
        (isFolder(entry) || /\.(jsonl?|ndjson|csv|tsv|txt)(\.gz)?$/i.test(entry.name)),
    )
    .sort((a, b) => tablesLast(a, b) || a.name.localeCompare(b.name, 'en', { numeric: true }));
}

/** Testers' files go first, so that it is a CSV among them that has to ask to join them. */
export function tablesLast(a: { readonly name: string }, b: { readonly name: string }): number {
  const isTable = ({ name }: typeof a): number => +/\.([ct]sv|jsonl|ndjson|gz)$/i.test(name);
  return isTable(a) - isTable(b);
}
