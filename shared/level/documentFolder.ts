export const DOCUMENT_FOLDERS = ['experiments', 'directors'] as const;
export type DocumentFolder = (typeof DOCUMENT_FOLDERS)[number];

/** The folder of documents that a workspace path lies in. A project may spell it in any letter case. */
export function documentFolderOf(path: string): DocumentFolder | undefined {
  const top = path.split('/', 1)[0].toLowerCase();
  return DOCUMENT_FOLDERS.find((folder) => folder === top);
}

/** Whether two paths differ in nothing but the letter case of that folder. */
export function isSameDocument(a: string, b: string): boolean {
  const folder = documentFolderOf(a);
  return (
    folder !== undefined &&
    folder === documentFolderOf(b) &&
    a.slice(folder.length) === b.slice(folder.length)
  );
}
