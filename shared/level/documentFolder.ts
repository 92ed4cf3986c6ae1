import { DOCUMENT_FOLDERS, type DocumentFolder } from '../api/labProtocol';

/** The folder of documents that a workspace path lies in. A project may spell it in any letter case. */
export function documentFolderOf(path: string): DocumentFolder | undefined {
  const top = path.split('/', 1)[0].toLowerCase();
  return DOCUMENT_FOLDERS.find((folder) => folder === top);
}
