import type { Feature } from '../feature';
import { LIBRARY_ACTIONS } from './actions';
import { ConflictDialog } from './ConflictDialog';
import { ChapterDialog, NameDialog, NewLevelDialog, RenameDialog } from './NameDialogs';
import { TrashDialog } from './TrashDialog';

export { startCampaign } from './arranging';
export { downloadUnsaved } from './exporting';
export { Library } from './Library';
export { insertLevel, unusedName } from './manageLevels';

declare module '../../session/view' {
  interface DialogProps {
    newLevel: object;
    rename: object;
    /** For anything else that has a name. */
    name: { readonly title: string; readonly initial: string; readonly onSubmit: (name: string) => void };
    trash: object;
    chapter: {
      readonly folder: string;
      readonly renaming?: { readonly index: number; readonly name: string };
    };
  }
}

export const library: Feature = {
  actions: LIBRARY_ACTIONS,
  dialogs: {
    newLevel: NewLevelDialog,
    rename: RenameDialog,
    name: NameDialog,
    chapter: ChapterDialog,
    conflict: ConflictDialog,
    trash: TrashDialog,
  },
};
