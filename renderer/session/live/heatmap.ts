import type { BotResults } from '../../../shared/core/bots';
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
