import type { ReactNode } from 'react';
import { plural } from '../../../shared/base/text';
import { startCampaign } from '../library';
import { selectShelf } from '../../session/documents/shelf';
import { showPage } from '../../session/view';
import { useWorkspace } from '../../session/documents/workspace';
import { useSession } from '../../session/session';

/** The next step for a game that has no campaign. */
export function StartCampaign(): ReactNode {
  const session = useSession();
  const section = useWorkspace((state) => selectShelf(session, state)).at(0);
  return (
    <button
      type="button"
      className="button primary"
      onClick={() => (section ? void startCampaign(session, section.folder) : showPage(session, 'edit'))}
    >
      {section ? `Start a campaign with ${plural(section.ids.length, 'level')}` : 'Go to the editor'}
    </button>
  );
}
