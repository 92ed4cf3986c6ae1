import { CircleDot, Copy, OctagonAlert, Trash2, Undo2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { IconButton } from '../../ui/controls/IconButton';
import {
  documentInConflict,
  documentTitle,
  isUnsavedDocument,
  type DocumentStore,
  type LabDocument,
} from '../../session/documents/labDocuments';
import { labStore, useLabSave } from './labState';
import { useSession } from '../../session/session';

interface ListProps {
  readonly store: DocumentStore;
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
                {isUnsavedDocument(document) && (
                  <CircleDot className="warn" role="img" aria-label="Unsaved" />
                )}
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
  readonly store: DocumentStore;
  readonly document: LabDocument;
  /** The section's own buttons. */
  readonly children?: ReactNode;
}

/** The open document's title and file commands, with any outside change or reason that it cannot be read. */
export function DocumentHeader({ store, document, children }: HeaderProps): ReactNode {
  const session = useSession();
  const { file, draft, disk, history } = document;
  const unsaved = isUnsavedDocument(document);
  useLabSave(() => store.save(file));
  useEffect(() => {
    labStore(session).setState({ form: { history, step: (direction) => store.step(file, direction) } });
    return () => labStore(session).setState({ form: undefined });
  }, [session, store, file, history]);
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
          onClick={() => void store.revert(file)}
        />
        <IconButton
          icon={Copy}
          label="Duplicate"
          disabled={!draft}
          onClick={() =>
            void store.create({ ...store.get(file)?.draft, name: `${documentTitle(document)} copy` }, file)
          }
        />
        <IconButton icon={Trash2} label="Delete" onClick={() => void store.remove(file)} />
        {children}
      </header>
      {documentInConflict(document) && (
        <div className="banner row" role="alert">
          <span className="grow">
            Another program has {disk ? 'changed' : 'moved or deleted'} {file}. The form shows your version.
          </span>
          <button type="button" className="button" onClick={() => void store.save(file, true)}>
            Keep mine
          </button>
          <button type="button" className="button" onClick={() => void store.revert(file)}>
            {disk ? 'Take theirs' : 'Let it go'}
          </button>
          <button type="button" className="button" onClick={() => void store.saveCopy(file)}>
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
