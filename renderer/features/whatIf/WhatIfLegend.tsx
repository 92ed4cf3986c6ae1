import type { ReactNode } from 'react';
import { percent } from '../../../shared/base/text';
import type { Game } from '../../../shared/core/game';
import { EFFECTS, EFFECT_NAMES, yardstickOf } from '../../../shared/whatIf/effect';
import { useTimeLeft } from '../../ui/controls/useTimeLeft';
import { useMap } from './mapState';
import { BadgeIcon } from './symbols';

export function WhatIfLegend({ game }: { readonly game: Game }): ReactNode {
  const phase = useMap((map) => map.phase);
  const brush = useMap((map) => map.brush);
  const failure = useMap((map) => map.failure);
  const done = useMap(
    ({ marks, sites }) => [...marks.values()].filter(({ isFinal }) => isFinal).length / (sites.length || 1),
  );
  const left = useTimeLeft(phase === 'filling' ? done : null);
  if (phase === 'off') return null;
  const note = {
    'no-brush': 'Choose a piece or the eraser, and each place shows what a click would do.',
    invalid: 'The map needs a level that can be played. See the live check.',
    failed: `The map could not be finished. ${failure}`,
    waiting: 'Starts when the solver has answered',
    filling: left ? `${percent(done)}, ${left}` : `${percent(done)} done…`,
    done: `By ${yardstickOf(game)?.label.toLowerCase() ?? 'the bots’ win rate'}`,
  }[phase];
  const hasKey = phase === 'waiting' || phase === 'filling' || phase === 'done';
  return (
    <div className="heat-legend what-if-legend" role="group" aria-label="What-if legend" data-phase={phase}>
      {hasKey && (
        <>
          <strong className="clip">{brush}:</strong>
          {EFFECTS.map((effect) => (
            <span key={effect}>
              <BadgeIcon effect={effect} />
              {EFFECT_NAMES[effect]}
            </span>
          ))}
        </>
      )}
      <p className="grow soft clip" title={note}>
        {note}
      </p>
    </div>
  );
}
