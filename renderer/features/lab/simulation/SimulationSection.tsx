import './simulation.css';
import { ListOrdered } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { UnreadGame } from '../../../board/GameNotice';
import { gameById } from '../../../session/documents/entry';
import { campaignsOf } from '../../../session/documents/libraryOrder';
import { useWorkspace } from '../../../session/documents/workspace';
import { useGameFiles } from '../../../session/workers/workerGames';
import { JobFailure } from '../JobStatus';
import { StartCampaign } from '../StartCampaign';
import { SimulationForm } from './SimulationForm';
import { SimulationResults } from './SimulationResults';
import { SIMULATION, useShown } from './simulationState';
import { useSession } from '../../../session/session';

export function SimulationSection(): ReactNode {
  const session = useSession();
  const game = useWorkspace((state) => gameById(session, state.game)!);
  const campaigns = useWorkspace(useShallow((state) => campaignsOf(state, state.game)));
  const folder = useShown((state) => state[game.id]?.folder);
  const campaign = campaigns.find((one) => one.folder === folder) ?? campaigns.at(0);
  const unread = useGameFiles(({ files }) =>
    files.find(({ id, description }) => id === game.id && !description),
  );
  if (unread) return <UnreadGame game={unread} />;
  if (!campaign) {
    return (
      <div className="empty">
        <ListOrdered />
        <h2>{game.title} has no campaign yet</h2>
        <p>A simulation plays a campaign’s levels in order.</p>
        <StartCampaign />
      </div>
    );
  }
  return (
    <>
      <SimulationForm key={campaign.folder} game={game} campaigns={campaigns} campaign={campaign} />
      <div className="lab-main">
        <JobFailure owner={SIMULATION} />
        <SimulationResults key={game.id} game={game} />
      </div>
    </>
  );
}
