import type { BotResults } from '../../../shared/core/bots';
import type { Game } from '../../../shared/core/game';
import type { Sim } from '../../../shared/core/sim';
import { useBots } from './liveBots';
import type { Measurement } from './measurements';
import { useView } from '../view';
import { selectOpen, useWorkspace } from '../documents/workspace';

/** Whether these figures are not, or not yet known to be, those of the open draft. */
export function useOutdated(measurement: Measurement | undefined): boolean {
  return useWorkspace((state) => {
    const entry = selectOpen(state);
    return (
      entry?.checked?.draft !== entry?.draft ||
      entry?.checked?.inspection.fingerprint !== measurement?.fingerprint
    );
  });
}

/** The figures for the heatmap, while it is switched on and there are any. */
export function useHeatmap(): { results: BotResults; outdated: boolean } | undefined {
  const shown = useView((view) => view.overlay === 'heatmap');
  const latest = useBots((bots) => (shown ? bots.latest : undefined));
  const outdated = useOutdated(latest);
  return latest?.results.heatmap ? { results: latest.results, outdated } : undefined;
}

/** The live bots' results as the open level's game types them, for that game's own panels. */
export function resultsOf<Level, Metrics extends object, Results extends BotResults>(
  _game: Game<Level, Sim, Metrics, Results>,
  { results }: Pick<Measurement, 'results'>,
): Results {
  return results as Results;
}
