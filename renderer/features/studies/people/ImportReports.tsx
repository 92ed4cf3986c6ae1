import { CircleCheck, CircleHelp, CircleX, CopyCheck, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import type { Ask } from '../../../../shared/studies/people/choices';
import type { FileReport } from '../../../../shared/studies/people/importResults';
import { IconButton } from '../../../ui/controls/IconButton';
import { gameById } from '../../../session/documents/entry';
import { answer, peopleStore, usePeople, type ShownReport } from './peopleState';
import { useSession } from '../../../session/session';

const ICONS: Readonly<Record<FileReport['status'], ReactNode>> = {
  imported: <CircleCheck className="good" />,
  duplicate: <CopyCheck className="soft" />,
  refused: <CircleX className="bad" />,
};

export function ImportReports(): ReactNode {
  const session = useSession();
  const { reports, failure } = usePeople();
  if (reports.length === 0 && failure === undefined) return null;
  const plain = reports.filter(({ status, warnings }) => status === 'imported' && warnings.length === 0);
  const listed = reports.filter((report) => !report.ask && (plain.length < 2 || !plain.includes(report)));
  const total = (count: 'attempts' | 'repeats'): number => plain.reduce((sum, one) => sum + one[count], 0);
  const questions = new Map<string, ShownReport[]>();
  for (const report of reports.filter(({ ask }) => ask)) {
    const key = JSON.stringify([report.ask, report.message]);
    questions.set(key, [...(questions.get(key) ?? []), report]);
  }
  return (
    <div className="people-reports" role="status" aria-label="Last import">
      <ul tabIndex={0} aria-label="Files">
        {failure !== undefined && (
          <li>
            {ICONS.refused} <span>{failure}</span>
          </li>
        )}
        {[...questions].map(([key, asking]) => (
          <Question key={key} asking={asking} ask={asking[0].ask!} />
        ))}
        {plain.length > 1 && (
          <li>
            {ICONS.imported}
            <span>
              <strong>{plural(plain.length, 'file')}</strong> added {plural(total('attempts'), 'attempt')}.
              {total('repeats') > 0 &&
                ` ${plural(total('repeats'), 'row was taken as a repeat', 'rows were taken as repeats')}.`}
            </span>
          </li>
        )}
        {listed.map(({ file, status, message, warnings }, i) => (
          <li key={i}>
            {ICONS[status]}
            <span>
              <strong>{file}</strong> {[message, ...warnings].join(' ')}
            </span>
          </li>
        ))}
      </ul>
      <IconButton
        icon={X}
        label="Dismiss"
        onClick={() => peopleStore(session).setState({ reports: [], failure: undefined })}
      />
    </div>
  );
}

/** Files that raise the very same question are answered together. */
function Question({
  asking,
  ask,
}: {
  readonly asking: readonly ShownReport[];
  readonly ask: Ask;
}): ReactNode {
  const session = useSession();
  const [{ file, message }] = asking;
  const name = asking.length > 1 ? `${file} and ${plural(asking.length - 1, 'other file')}` : file;
  return (
    <li>
      <CircleHelp />
      <div>
        <strong>{name}</strong> Not imported yet. {message}
        <div className="row people-answers" role="group" aria-label={`Answers for ${name}`}>
          {ask.choice === 'mix' && (
            <button
              type="button"
              className="button primary"
              onClick={() => answer(session, asking, {}, true)}
            >
              Start a new set with it
            </button>
          )}
          {ask.answers.map(({ value, label }) => (
            <button
              key={label}
              type="button"
              className="button"
              onClick={() => answer(session, asking, { [ask.choice]: value })}
            >
              {(ask.choice === 'game' && gameById(session, label)?.title) || label}
            </button>
          ))}
        </div>
      </div>
    </li>
  );
}
