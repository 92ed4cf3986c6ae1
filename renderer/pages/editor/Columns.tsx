import type { ReactNode } from 'react';
import { Group, Panel, Separator } from 'react-resizable-panels';
import { CampaignPage } from '../../features/campaign';
import { useView } from '../../session/view';
import { Contained } from '../../ui/controls/Contained';
import { prefer, preferencesStore } from '../../session/preferences';
import { useWorkspace } from '../../session/documents/workspace';
import { SuggestPanel } from '../../features/suggest';
import { LevelForm } from './LevelForm';
import { LevelStage } from './LevelStage';
import { Library } from '../../features/library';
import { HistoryPanel } from '../../features/history';
import { LiveCheck } from '../../features/check';
import { useSession, type Session } from '../../session/session';

const SIDES = {
  library: { share: 0.14, min: 204, usual: 212, max: 420 },
  inspector: { share: 0.205, min: 316, usual: 324, max: 620 },
};

/** The type scale steps up on a large monitor, and the panels' contents with it. */
function textScale(): number {
  return (parseFloat(getComputedStyle(document.body).fontSize) / 13) ** 1.5;
}

function sidePanel(session: Session, id: keyof typeof SIDES): Parameters<typeof Panel>[0] {
  const { share, min, usual, max } = SIDES[id];
  const kept = preferencesStore(session).getState()[`${id} width`];
  const defaultSize = typeof kept === 'number' ? kept : Math.max(usual, Math.round(innerWidth * share));
  return {
    id,
    defaultSize,
    minSize: Math.round(min * textScale()),
    maxSize: max,
    groupResizeBehavior: 'preserve-pixel-size',
    className: 'column',
  };
}

function keepWidths(session: Session): void {
  for (const id of Object.keys(SIDES)) {
    const width = document.getElementById(id)?.offsetWidth;
    if (width) prefer(session, { [`${id} width`]: width });
  }
}

export function Columns(): ReactNode {
  const session = useSession();
  const editing = useView((view) => view.page === 'edit');
  return (
    <Group
      className="columns"
      onLayoutChanged={(_layout, { isUserInteraction }) =>
        isUserInteraction && requestAnimationFrame(() => keepWidths(session))
      }
    >
      <Panel {...sidePanel(session, 'library')}>
        <Contained>
          <Library />
          {editing && <HistoryPanel />}
        </Contained>
      </Panel>
      <Separator className="splitter" aria-label="Width of the library" />
      <Panel id="stage" minSize={560} className="column">
        {editing ? (
          <PerLevel>
            <LevelStage />
          </PerLevel>
        ) : (
          <Contained>
            <CampaignPage />
          </Contained>
        )}
      </Panel>
      {editing && (
        <>
          <Separator className="splitter" aria-label="Width of the live check" />
          <Panel {...sidePanel(session, 'inspector')}>
            <PerLevel>
              <SuggestPanel>
                <LiveCheck />
                <LevelForm />
              </SuggestPanel>
            </PerLevel>
          </Panel>
        </>
      )}
    </Group>
  );
}

/** Starts afresh for each level, so that nothing half typed or unfolded carries over to another. */
function PerLevel({ children }: { readonly children: ReactNode }): ReactNode {
  return <Contained key={useWorkspace((state) => state.openId)}>{children}</Contained>;
}
