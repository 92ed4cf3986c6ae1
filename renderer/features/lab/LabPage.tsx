import './lab.css';
import type { ReactNode } from 'react';
import { Contained } from '../../ui/controls/Contained';
import { Tip } from '../../ui/controls/Tip';
import { JobProgress } from './JobStatus';
import { showLabSection, useLab } from './labState';
import { LAB_SECTIONS } from './sections';
import { useSession } from '../../session/session';

export default function LabPage(): ReactNode {
  const session = useSession();
  const chosen = useLab((lab) => lab.section);
  const shown = LAB_SECTIONS.find(({ id }) => id === chosen) ?? LAB_SECTIONS[0];
  return (
    <div className="lab">
      <div className="lab-bar">
        <nav className="tabs lab-tabs" aria-label="Lab">
          {LAB_SECTIONS.map(({ id, name, purpose, icon: Icon }) => (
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
