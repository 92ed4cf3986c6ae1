import type { ReactNode } from 'react';
import { HEAT_STOPS } from '../../board/canvas/heatScale';
import type { GameUi } from '../../board/gameUi';
import { useHeatmap } from '../../session/live/heatmap';
import { useView } from '../../session/view';

export function HeatLegend({ ui }: { readonly ui: GameUi }): ReactNode {
  const overlay = useView((view) => view.overlay);
  const heat = useHeatmap();
  if (overlay !== 'heatmap') {
    const meaning = ui.actions?.flat().find(({ id }) => id === overlay)?.legend;
    return meaning && <p className="heat-legend soft">{meaning}</p>;
  }
  return (
    <div className="heat-legend" role="group" aria-label="Heatmap legend" data-outdated={heat?.outdated}>
      <span>0%</span>
      <i style={{ background: `linear-gradient(to right, ${HEAT_STOPS.join()})` }} />
      <span>100%</span>
      <p className="grow soft">
        {heat ? ui.describeHeatmap(heat.results) : 'The heatmap appears once the bots have played.'}
      </p>
    </div>
  );
}
