import { CircleDot, Copy, OctagonAlert, Trash2, Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/controls/IconButton';
import { inConflict, isUnsaved } from '../../session/documents/document';
import { documentTitle, type FolderStore, type LabDocument } from '../../session/documents/labDocuments';
import { useLabForm } from './useLabForm';

interface ListProps {
  readonly store: FolderStore;
  readonly label: string;
  readonly documents: readonly LabDocument[];
  readonly openFile: string | undefined;
  /** A second line for a row. */
  readonly detail?: (document: LabDocument) => ReactNode;
  /** A control at the end of a row. */
  readonly aside?: (document: LabDocument) => ReactNode;
}

export function DocumentList({ store, label, documents, openFile, detail, aside }: ListProps): ReactNode {
  const trouble = store.use((state) => state.trouble);
  return (
    <>
      {trouble && (
        <p className="lab-note" data-tone="bad" role="alert">
          {trouble}
        </p>
      )}
      <ul className="lab-list" aria-label={label}>
        {documents.map((document) => (
          <li key={document.file} data-current={document.file === openFile}>
            <button
              type="button"
              className="grow"
              aria-current={document.file === openFile}
              onClick={() => store.open(document.file)}
            >
              <span className="row">
                <strong>{documentTitle(document)}</strong>
                {!document.draft && <OctagonAlert className="bad" />}
                {isUnsaved(document) && <CircleDot className="warn" role="img" aria-label="Unsaved" />}
              </span>
              <small className="soft">{document.draft ? detail?.(document) : 'Cannot be read'}</small>
            </button>
            {aside?.(document)}
          </li>
        ))}
      </ul>
    </>
  );
}

interface HeaderProps {
  readonly store: FolderStore;
  readonly document: LabDocument;
  /** The section's own buttons. */
  readonly children?: ReactNode;
}

/** The open document's title and file commands, with any outside change or reason that it cannot be read. */
export function DocumentHeader({ store, document, children }: HeaderProps): ReactNode {
  const { id, file, draft, disk } = document;
  const unsaved = isUnsaved(document);
  useLabForm(store, document);
  return (
    <>
      <header className="lab-header">
        <h2 className="clip">{documentTitle(document)}</h2>
        <span
          className={`grow small clip ${unsaved ? 'warn' : 'soft'}`}
          role="status"
          aria-label="Saved state"
        >
          {unsaved ? 'Unsaved changes' : draft && 'Saved'}
        </span>
        <IconButton
          icon={Undo2}
          label="Discard changes"
          disabled={!unsaved}
          onClick={() => void store.discard(id)}
        />
        <IconButton
          icon={Copy}
          label="Duplicate"
          disabled={!draft}
          onClick={() => void store.duplicate(id)}
        />
        <IconButton icon={Trash2} label="Delete" onClick={() => void store.remove(id)} />
        {children}
      </header>
      {inConflict(document) && (
        <div className="banner row" role="alert">
          <span className="grow">
            Another program has {disk ? 'changed' : 'moved or deleted'} {file}. The form shows your version.
          </span>
          <button type="button" className="button" onClick={() => void store.keepMine(id)}>
            Keep mine
          </button>
          <button type="button" className="button" onClick={() => void store.discard(id)}>
            {disk ? 'Take theirs' : 'Let it go'}
          </button>
          <button type="button" className="button" onClick={() => void store.saveAsCopy(id)}>
            Save mine as a copy
          </button>
        </div>
      )}
      {!draft && (
        <div className="empty" role="alert">
          <OctagonAlert />
          <h2>{file} cannot be read</h2>
          <p>{disk?.problem}</p>
          <p>The file is left as it is. It opens here as soon as it is mended.</p>
        </div>
      )}
    </>
  );
}
