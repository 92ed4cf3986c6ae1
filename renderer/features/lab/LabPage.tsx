import './lab.css';
import type { ReactNode } from 'react';
import { Contained } from '../../ui/controls/Contained';
import { Tip } from '../../ui/controls/Tip';
import { JobProgress } from './JobStatus';
import { showLabSection, useLab } from './labState';
import { labSections } from './sections';
import { StoredRunsButton } from './StoredRuns';
import type { LabSection } from '../feature';
import { useSession } from '../../session/session';

export function LabPage({ handedIn }: { readonly handedIn: readonly LabSection[] }): ReactNode {
  const session = useSession();
  const chosen = useLab((lab) => lab.section);
  const sections = labSections(handedIn);
  const shown = sections.find(({ id }) => id === chosen) ?? sections[0];
  return (
    <div className="lab">
      <div className="lab-bar">
        <nav className="tabs lab-tabs" aria-label="Lab">
          {sections.map(({ id, name, purpose, icon: Icon }) => (
            <Tip key={id} label={purpose}>
              <button
                type="button"
                aria-current={id === shown.id}
                onClick={() => showLabSection(session, id)}
              >
                <Icon /> {name}
              </button>
            </Tip>
          ))}
        </nav>
        <JobProgress />
        <StoredRunsButton />
      </div>
      <section className="lab-section" aria-label={shown.name}>
        <h2 className="unseen">{shown.name}</h2>
        <Contained key={shown.id}>
          <shown.View />
        </Contained>
      </section>
    </div>
  );
}
