import { useEffect, useMemo, useState } from 'react';
import { campaignFindings, type CampaignFinding } from '../../../shared/campaign/findings';
import { curveOf, type CurvePoint } from '../../../shared/campaign/curve';
import { gameById, isUnchecked } from '../../session/documents/entry';
import { campaignsOf, libraryOrder } from '../../session/documents/libraryOrder';
import { rowOf } from '../../session/documents/rows';
import { workspaceStore, type WorkspaceState } from '../../session/documents/workspace';
import { useTwinPairs } from '../twins';
import { figuresOf, type Figure } from './figures';
import { useSession } from '../../session/session';

/** While thousands of levels are being checked, the view catches up with them this often. */
const REFRESH_MS = 400;

export interface Campaign {
  readonly title: string;
  readonly points: readonly CurvePoint[];
  readonly figures: readonly Figure[];
  readonly findings: readonly CampaignFinding[];
  /** Levels that have not been checked yet. Findings wait for them. */
  readonly waiting: number;
  readonly twinsPending: boolean;
}

function useThrottledWorkspace(): WorkspaceState {
  const session = useSession();
  const [state, setState] = useState(workspaceStore(session).getState);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const take = (): void => {
      clearTimeout(timer);
      timer = undefined;
      setState(workspaceStore(session).getState());
    };
    const stop = workspaceStore(session).subscribe(({ game, campaigns }, earlier) => {
      if (game !== earlier.game || campaigns !== earlier.campaigns) take();
      else timer ??= setTimeout(take, REFRESH_MS);
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [session]);
  return state;
}

export function useCampaign(): Campaign {
  const session = useSession();
  const { entries, campaigns, game, name } = useThrottledWorkspace();
  const twins = useTwinPairs(game);
  return useMemo(() => {
    const levels = libraryOrder(session, { entries, campaigns }, game);
    const own = campaignsOf({ entries, campaigns }, game);
    const rows = levels.flatMap((entry) => rowOf(entry) ?? []);
    const waiting = levels.filter(isUnchecked).length;
    return {
      title: own.map((campaign) => campaign.name).join(', ') || name,
      points: curveOf(own, rows),
      figures: figuresOf(gameById(session, game)!, rows),
      findings: waiting > 0 ? [] : own.flatMap((campaign) => campaignFindings(campaign, rows, twins ?? [])),
      waiting,
      twinsPending: twins === undefined,
    };
  }, [session, entries, campaigns, game, name, twins]);
}
