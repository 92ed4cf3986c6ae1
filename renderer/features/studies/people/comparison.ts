import { useEffect, useState } from 'react';
import type { Game } from '../../../../shared/core/game';
import { messageOf } from '../../../../shared/base/text';
import { defaultSettings, type LabSettings } from '../../../../shared/lab/settings';
import { besideBots, type Beside } from '../../../../shared/studies/people/beside';
import { playBeside, type BotTries } from '../../../../shared/studies/people/botTries';
import type { Fitted } from '../../../../shared/studies/people/fit';
import type { Study } from '../../../../shared/studies/people/study';
import { normalised } from '../../../../shared/stats/mixture';
import { labLanes } from '../../lab';
import { settingsDocuments, shownSettings, useSettings } from '../../../session/documents/campaignSettings';
import { withPeopleWorker } from './peopleState';
import { useSession } from '../../../session/session';

export interface Comparison extends Fitted {
  readonly rows: readonly Beside[];
  /** The population that the bots' figures are for, in the order of the profiles. */
  readonly present: readonly number[];
}

export interface Comparing {
  readonly value?: Comparison;
  readonly share?: number;
  readonly problem?: string;
}

/** Bots need not play again when only the shares change. */
const played = new WeakMap<Study, Map<string, BotTries>>();

/** The campaign's settings as the Simulation form has them. Undefined until they are read. */
export function useCampaignSettings(game: Game, folder: string | undefined): LabSettings | undefined {
  const session = useSession();
  const state = useSettings((all) => (folder === undefined ? undefined : all[folder]));
  useEffect(() => {
    if (folder !== undefined) void settingsDocuments(session).load(folder);
  }, [session, folder]);
  return folder === undefined ? defaultSettings(game) : state && shownSettings(game, state);
}

/** Leaving the view stops the bots. */
export function useComparison(study: Study, game: Game, settings: LabSettings | undefined): Comparing {
  const session = useSession();
  const [state, setState] = useState<Comparing & { readonly study?: Study }>({});
  const wanted = settings && JSON.stringify(settings);
  useEffect(() => {
    if (wanted === undefined) return;
    const { economy, population } = JSON.parse(wanted) as LabSettings;
    const over = new AbortController();
    const { signal } = over;
    const show = (next: Comparing): void => void (signal.aborted || setState({ study, ...next }));
    const compare = async (): Promise<void> => {
      const key = JSON.stringify([game.id, game.version, economy]);
      const tries =
        played.get(study)?.get(key) ??
        (await playBeside(game, study.forms, economy, {
          lanes: labLanes(session, signal),
          signal,
          onProgress: (share) => show({ share }),
        }));
      if (!tries) return;
      played.set(study, new Map(played.get(study)).set(key, tries));
      const present = normalised(game.bots.profiles.map(({ id }) => population.shares[id]));
      const fitted = await withPeopleWorker(signal, (service) => service.fit(tries, present));
      show({ value: { ...fitted, present, rows: besideBots(study.forms, game.id, tries, present) } });
    };
    compare().catch((error: unknown) => show({ problem: messageOf(error) }));
    return () => over.abort();
  }, [session, study, game, wanted]);
  return state.study === study ? state : {};
}
