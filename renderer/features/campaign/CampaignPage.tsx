import './campaign.css';
import { ChartSpline, CircleCheck, FileSpreadsheet, TriangleAlert } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { curveCsv } from '../../../shared/campaign/curve';
import { formatCount, plural } from '../../../shared/base/text';
import { fileStem } from '../../../shared/level/fileName';
import { ActionButton } from '../../session/actions/ActionButton';
import { download } from '../../ui/host';
import { titleOf } from '../../session/documents/entry';
import { editFile } from '../../session/navigation';
import { entryByFile } from '../../session/documents/workspace';
import { CurveChart } from './CurveChart';
import { CurveTable } from './CurveTable';
import { useCampaign, type Campaign } from './useCampaign';
import { useSession } from '../../session/session';

const FINDINGS_AT_ONCE = 30;

export function CampaignPage(): ReactNode {
  const campaign = useCampaign();
  const { title, points, waiting } = campaign;
  const [lit, setLit] = useState<readonly string[]>([]);
  const count = (passes: (status: string) => boolean): number =>
    points.filter(({ status }) => passes(status)).length;
  const unmeasured = points.filter(({ result }) => !result).length;
  if (points.length === 0) {
    return (
      <section className="campaign empty" aria-label="Campaign">
        <ChartSpline />
        <h2>{waiting > 0 ? 'Checking the levels…' : 'No levels yet'}</h2>
        <p>Each level becomes a point on the campaign’s difficulty curve.</p>
      </section>
    );
  }
  return (
    <section className="campaign" aria-label="Campaign">
      <header className="row">
        <h2 className="clip">{title}</h2>
        <span className="grow soft clip" role="status" aria-label="Campaign summary">
          {plural(points.length, 'level')} · {formatCount(count((status) => status === 'passed'))} ready to
          ship
          {unmeasured > 0 && ` · ${formatCount(unmeasured)} without a fresh report`}
          {waiting > 0 && ` · checking ${formatCount(waiting)} more…`}
        </span>
        <button
          type="button"
          className="button"
          onClick={() => download(`${fileStem(title)}-curve.csv`, curveCsv(points), 'text/csv')}
        >
          <FileSpreadsheet /> Curve as CSV
        </button>
        <ActionButton id="tuning" />
      </header>
      <CurveChart points={points} figures={campaign.figures} lit={lit} />
      <div className="campaign-details">
        <CurveTable points={points} />
        <CampaignFindings campaign={campaign} onPoint={setLit} />
      </div>
    </section>
  );
}

interface FindingsProps {
  readonly campaign: Campaign;
  readonly onPoint: (files: readonly string[]) => void;
}

function CampaignFindings({
  campaign: { findings, waiting, twinsPending },
  onPoint,
}: FindingsProps): ReactNode {
  const session = useSession();
  const [shown, setShown] = useState(FINDINGS_AT_ONCE);
  const pending = waiting > 0 || twinsPending;
  return (
    <section className="campaign-findings" aria-label="Campaign findings" aria-busy={pending}>
      <h3>Findings{findings.length > 0 && <span className="soft"> {formatCount(findings.length)}</span>}</h3>
      {findings.length === 0 && (
        <p className="row small soft">
          {!pending && <CircleCheck className="good" />}
          {pending ? 'Looking…' : 'No twins, and the order breaks no rule.'}
        </p>
      )}
      <ul className="findings">
        {findings.slice(0, shown).map(({ severity, title, message, why, fix, files }, i) => (
          <li
            key={i}
            className="finding"
            data-severity={severity}
            onPointerEnter={() => onPoint(files)}
            onPointerLeave={() => onPoint([])}
          >
            <div className="row warn">
              <TriangleAlert />
              <strong>{title}</strong>
            </div>
            <p>{message}</p>
            <p className="soft">
              {why} {fix}
            </p>
            <p className="finding-links">
              {files.map((file) => {
                const entry = entryByFile(session, file);
                return (
                  entry && (
                    <button key={file} type="button" className="link" onClick={() => editFile(session, file)}>
                      Open {titleOf(entry)}
                    </button>
                  )
                );
              })}
            </p>
          </li>
        ))}
      </ul>
      {findings.length > shown && (
        <button type="button" className="button" onClick={() => setShown(shown + FINDINGS_AT_ONCE)}>
          Show more
        </button>
      )}
    </section>
  );
}
