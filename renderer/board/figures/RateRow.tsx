import type { CSSProperties, ReactNode } from 'react';
import type { Rate } from '../../../shared/core/bots';
import { percent } from '../../../shared/base/text';
import { Explained, Tip } from '../../ui/controls/Tip';

interface RateRowProps {
  readonly label: string;
  readonly meaning: string;
  readonly rate: Pick<Rate, 'rate' | 'low' | 'high'>;
  /** This is the figure that is compared with the target. */
  readonly main?: boolean;
  readonly band?: { readonly target: number; readonly tolerance: number };
  readonly reference?: number;
}

function span(from: number, to: number): CSSProperties {
  const [left, right] = [Math.max(0, from), Math.min(1, to)];
  return { left: `${left * 100}%`, width: `${(right - left) * 100}%` };
}

function points(difference: number): string {
  const size = Math.abs(difference * 100).toFixed(1);
  return size === '0.0' ? 'same' : `${difference > 0 ? '+' : '−'}${size}`;
}

export function RateRow({
  label,
  meaning,
  rate: { rate, low, high },
  main,
  band,
  reference,
}: RateRowProps): ReactNode {
  const interval = `95% interval: ${(low * 100).toFixed(1)}% to ${(high * 100).toFixed(1)}%`;
  const described = band ? `${interval}. Target: ${percent(band.target)}` : interval;
  return (
    <tr data-main={main}>
      <th scope="row">
        <Explained name={label} meaning={meaning} />
      </th>
      <td className="rate-cell">
        <Tip label={described}>
          <div className="rate-bar" role="img" aria-label={described}>
            {band && (
              <i className="band" style={span(band.target - band.tolerance, band.target + band.tolerance)} />
            )}
            <i className="fill" style={span(0, rate)} />
            <i className="whiskers" style={span(low, high)} />
          </div>
        </Tip>
      </td>
      <td className="figure rate">
        {percent(rate)} <small className="soft">±{Math.max(1, Math.round((high - low) * 50))}</small>
      </td>
      {reference !== undefined && <td className="figure difference">{points(rate - reference)}</td>}
    </tr>
  );
}
