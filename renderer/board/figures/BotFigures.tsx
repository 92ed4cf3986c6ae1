import type { ReactNode } from 'react';
import type { BotResults, Bots, Figure } from '../../../shared/core/bots';
import { formatCount, percent } from '../../../shared/base/text';
import { Explained } from '../../ui/controls/Tip';
import { WatchLink } from './WatchLink';

export function formatFigure(value: number | null, format: Figure['format']): string {
  if (value === null) return '–';
  if (format === 'points') return `${(value * 100).toFixed(1).replace('-', '−')} points`;
  return format === 'percent' ? percent(value) : format === 'count' ? formatCount(value) : value.toFixed(2);
}

/** The game's own figures, with a column for each profile. */
export function BotFigures({
  bots,
  results,
}: {
  readonly bots: Bots;
  readonly results: BotResults;
}): ReactNode {
  return (
    <details className="bot-figures">
      <summary className="link">More figures, and runs to watch</summary>
      <table>
        <thead>
          <tr>
            <td />
            {bots.profiles.map(({ id, label }) => (
              <th key={id} scope="col">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {bots.figures.map(({ key, label, description, format }) => (
            <tr key={key}>
              <th scope="row">
                <Explained name={label} meaning={description} />
              </th>
              {bots.profiles.map(({ id }) => (
                <td key={id} className="figure">
                  {formatFigure(results.profiles[id][key], format)}
                </td>
              ))}
            </tr>
          ))}
          <tr>
            <th scope="row">Watch a run</th>
            {bots.profiles.map(({ id, label }, profile) => (
              <td key={id}>
                <WatchLink compact text={`Watch the bot “${label}”`} request={{ mode: 'bot', profile }} />
              </td>
            ))}
          </tr>
        </tbody>
      </table>
    </details>
  );
}
