import { useEffect } from 'react';
import type { DiskVersion, OpenDocument } from '../../session/documents/document';
import type { FormStore } from '../../session/documents/formStore';
import { useSession } from '../../session/session';
import { labStore } from './labState';

/** Gives the window's Save, Undo and Redo to a form for as long as that form is shown. */
export function useLabForm(
  store: Pick<FormStore<DiskVersion, OpenDocument>, 'save' | 'step'>,
  document: OpenDocument | undefined,
): void {
  const session = useSession();
  const { id, history } = document ?? {};
  useEffect(() => {
    if (id === undefined) return;
    labStore(session).setState({
      save: () => store.save(id),
      form: { history, step: (direction) => store.step(id, direction) },
    });
    return () => labStore(session).setState({ save: null, form: undefined });
  }, [session, store, id, history]);
}
