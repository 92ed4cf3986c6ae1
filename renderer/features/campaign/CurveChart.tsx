import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { CurvePoint } from '../../../shared/campaign/curve';
import { ROLES } from '../../../shared/core/game';
import { capitalise, plural } from '../../../shared/base/text';
import { uiOf } from '../../games/registry';
import { gameById } from '../../session/documents/entry';
import { editFile } from '../../session/navigation';
import { useWorkspace } from '../../session/documents/workspace';
import { Choice } from '../../ui/controls/Choice';
import { SCORE, type Figure } from './figures';
import { plotFigure, plotResults, ROLE_MARKS, type CurveOptions } from './plotCurve';
import { useSession } from '../../session/session';

type Curve = Pick<CurveOptions, 'points' | 'lit' | 'figure'>;

export function CurveChart({
  figures,
  ...shown
}: Omit<Curve, 'figure'> & { readonly figures: readonly Figure[] }): ReactNode {
  const session = useSession();
  const game = useWorkspace((state) => gameById(session, state.game)!);
  const [chosen, choose] = useState(SCORE);
  const figure = figures.find(({ key }) => key === chosen) ?? figures[0];
  const curve = { ...shown, figure };
  const missing = shown.points.length - figure.byFile.size;
  return (
    <div className="curve">
      <div className="curve-heading">
        <h3>Bot result</h3>
        <span className="grow soft clip">shaded with its 95% interval; lower is harder</span>
        <span>
          <i className="target-key" /> Target
        </span>
        {ROLES.map((role) => (
          <span key={role}>
            <span aria-hidden style={{ color: ROLE_MARKS[role].color }}>
              {ROLE_MARKS[role].glyph}
            </span>{' '}
            {capitalise(role)}
          </span>
        ))}
      </div>
      <Panel label="Bot result by level" plot={plotResults} {...curve} />
      <div className="curve-heading">
        <Choice
          label="Figure to chart"
          value={figure.key}
          options={figures.map(({ key, label }) => ({ value: key, label }))}
          onChange={choose}
        />
        <span className="soft">
          {figure.key === SCORE
            ? (uiOf(game).scoreNote ?? 'worked out from the design; higher should be harder')
            : missing > 0 && `${plural(missing, 'level has', 'levels have')} no such figure`}
        </span>
      </div>
      <Panel label={`${figure.label} by level`} plot={plotFigure} {...curve} />
    </div>
  );
}

/** The table below has the same figures, and opens levels from the keyboard. */
function Panel({
  label,
  plot,
  points,
  lit,
  figure,
}: Curve & { readonly label: string; readonly plot: typeof plotResults }): ReactNode {
  const session = useSession();
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const element = box.current!;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const chart = plot({ points, lit, figure, width: contentRect.width, height: contentRect.height });
      chart.addEventListener('click', (event) => {
        const number = Number(
          chart.scale('x')?.invert?.((event as MouseEvent).clientX - element.getBoundingClientRect().left),
        );
        const point = points.find((one: CurvePoint) => one.number === Math.round(number));
        if (point) editFile(session, point.file);
      });
      // Plot names its groups of marks, which means nothing to a screen reader.
      chart.setAttribute('aria-hidden', 'true');
      element.replaceChildren(chart);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [session, plot, points, lit, figure]);
  return <div ref={box} className="curve-panel" role="img" aria-label={label} />;
}
