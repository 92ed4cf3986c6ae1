import type { ReactNode } from 'react';
import { plural } from '../../shared/core/text';
import { startCampaign } from '../store/arranging';
import { selectShelf } from '../store/shelf';
import { showPage } from '../store/view';
import { useWorkspace } from '../store/workspace';

/** The next step for a game that has no campaign. */
export function StartCampaign(): ReactNode {
  const section = useWorkspace(selectShelf).at(0);
  return (
    <button
      type="button"
      className="button primary"
      onClick={() => (section ? void startCampaign(section.folder) : showPage('edit'))}
    >
      {section ? `Start a campaign with ${plural(section.ids.length, 'level')}` : 'Go to the editor'}
    </button>
  );
}
