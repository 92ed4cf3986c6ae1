import { memo, type ReactNode } from 'react';
import { judgementOf } from '../../../shared/check/table';
import type { Judgement } from '../../../shared/core/bots';
import { clamp } from '../../../shared/base/numbers';
import { percent } from '../../../shared/base/text';
import { nameOf, planOf } from '../../../shared/level/envelope';
import { MARKERS, StatusMark } from '../../board/StatusMark';
import { setAccepted, type TuningRow } from './tuningState';
import { useSession } from '../../session/session';

interface RowProps {
  readonly row: TuningRow;
  readonly index: number;
  readonly top: number;
  readonly height: number;
  readonly accepted: boolean;
  readonly locked: boolean;
}

export const TuningTableRow = memo(function TuningTableRow(props: RowProps): ReactNode {
  const session = useSession();
  const { row, index, top, height, accepted, locked } = props;
  const { id, tuning, state } = row;
  const name = nameOf(tuning.document, tuning.file);
  const { target } = planOf(tuning.document ?? {});
  const after = judgementOf(tuning);
  const before = tuning.outcome === 'changed' ? judgementOf(tuning.before)?.result.rate : undefined;
  const { text, tone } = fateOf(row);
  const remark = row.refusal ?? tuning.note ?? concernOf(row, after);
  return (
    <div
      className="tuning-row"
      role="row"
      aria-rowindex={index + 2}
      data-accepted={accepted && state === 'open'}
      style={{ top, height }}
    >
      <span role="rowheader">
        <label className="row" title={tuning.file}>
          <input
            type="checkbox"
            aria-label={`Accept ${name}`}
            checked={state === 'written' || (state === 'open' && accepted)}
            disabled={locked || state !== 'open'}
            onChange={({ target: box }) => setAccepted(session, [id], box.checked)}
          />
          <span className="clip">{name}</span>
        </label>
      </span>
      <span role="cell" className="figure">
        <Change from={tuning.outcome === 'changed' && tuning.oldBudget} to={tuning.newBudget} />
      </span>
      <span role="cell" className="figure">
        {after && (
          <>
            <Change from={before !== undefined && percent(before)} to={percent(after.result.rate)} />{' '}
            <small className="soft">
              ±{Math.max(1, Math.round((after.result.high - after.result.low) * 50))}
            </small>
          </>
        )}
      </span>
      <span role="cell" className="figure">
        {target === undefined ? <span className="soft">{tuning.document && 'None'}</span> : percent(target)}
      </span>
      <span role="cell">{after && <Gauge judgement={after} before={before} target={target} />}</span>
      <span role="cell" className="row small">
        {after && (
          <>
            <StatusMark marker={tuning.status} />
            <span aria-hidden>{MARKERS[tuning.status].label}</span>
          </>
        )}
      </span>
      <span role="cell" className="tuning-fate small" title={remark}>
        <b className={tone}>{text}</b> <span className="soft">{remark}</span>
      </span>
    </div>
  );
});

function fateOf({ state, tuning }: TuningRow): { text: string; tone?: string } {
  if (state === 'written') return { text: 'Saved.', tone: 'good' };
  if (state === 'refused') return { text: 'Not written.', tone: 'bad' };
  if (!tuning.report) return { text: 'Skipped.', tone: 'warn' };
  if (tuning.outcome === 'changed') return { text: 'New value and report.' };
  return { text: state === 'open' ? 'New report only.' : 'Nothing to save.', tone: 'soft' };
}

/** What keeps the level from being ready to ship. */
function concernOf({ tuning }: TuningRow, judgement: Judgement | undefined): string | undefined {
  const missed = judgement?.checks.find(({ blocks, passed }) => blocks && !passed);
  return missed?.message ?? tuning.inspection.findings.at(0)?.title;
}

function Change({ from, to }: { readonly from: ReactNode; readonly to: ReactNode }): ReactNode {
  if (from === false) return to;
  return (
    <>
      <span className="soft">{from} → </span>
      <b>{to}</b>
    </>
  );
}

interface GaugeProps {
  readonly judgement: Judgement;
  readonly before?: number;
  readonly target?: number;
}

/** From 0 to 100%: the target's band, a ring for the old result and a dot for the new. */
function Gauge({ judgement: { result, tolerance }, before, target }: GaugeProps): ReactNode {
  const at = (share: number): string => `${clamp(share, 0, 1) * 100}%`;
  const between = (a: number, b: number): object => ({
    left: at(Math.min(a, b)),
    right: at(1 - Math.max(a, b)),
  });
  const label = `95% interval: ${percent(result.low)} to ${percent(result.high)}`;
  return (
    <div className="tuning-gauge" role="img" aria-label={label} title={label}>
      {target !== undefined && <i className="goal" style={between(target - tolerance, target + tolerance)} />}
      {before !== undefined && (
        <>
          <i className="journey" style={between(before, result.rate)} />
          <i className="old" style={{ left: at(before) }} />
        </>
      )}
      <i className="new" style={{ left: at(result.rate) }} />
    </div>
  );
}
