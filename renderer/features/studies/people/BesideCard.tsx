import type { ReactNode } from 'react';
import { capitalise, formatCount, listWords, percent } from '../../../../shared/base/text';
import type { Beside } from '../../../../shared/studies/people/beside';
import { editFile } from '../../../session/navigation';
import { entryByFile } from '../../../session/documents/workspace';
import { SERIES_COLORS } from '../../../ui/charts/Chart';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import { Swatch } from '../../lab/kit';
import type { Comparing } from './comparison';
import { Ranges, showRange } from './Range';
import { formName, type Shown } from './shown';
import { useSession } from '../../../session/session';

export const [BOTS_COLOR, PEOPLE_COLOR] = SERIES_COLORS;

function answerOf(shown: Shown, rows: readonly Beside[]): string {
  const sentences = (['harder', 'easier'] as const).flatMap((verdict) => {
    const names = rows
      .filter((row) => row.verdict === verdict)
      .map(({ form }) => `“${formName(shown, form)}”`);
    if (names.length === 0) return [];
    return `${listWords(names, 'and')} ${names.length === 1 ? 'is' : 'are'} ${verdict} for ${shown.people} than for bots.`;
  });
  if (sentences.length > 0) return sentences.join(' ');
  if (rows.length > 0 && rows.every(({ form }) => shown.study.forms[form].isSteered))
    return 'No level is judged: a director stepped in during first tries, and the bots meet none.';
  return rows.some(({ people, bots }) => people && bots)
    ? 'No level differs by more than chance could explain. Where an interval is wide, a real difference may be hidden.'
    : 'There is nothing to compare yet: no level that bots can play has a finished first try.';
}

function LevelName({ shown, form }: { readonly shown: Shown; readonly form: number }): ReactNode {
  const session = useSession();
  const { file } = shown.study.forms[form].level;
  if (!entryByFile(session, file)) return formName(shown, form);
  return (
    <button type="button" className="link" onClick={() => editFile(session, file)}>
      {formName(shown, form)}
    </button>
  );
}

export function BesideCard({
  shown,
  comparing,
}: {
  readonly shown: Shown;
  readonly comparing: Comparing;
}): ReactNode {
  const question = `Do ${shown.people} agree with the bots?`;
  const { value, share = 0, problem } = comparing;
  const who = capitalise(shown.people);
  const differenceOf = ({ form, verdict }: Beside): string | null =>
    shown.study.forms[form].isSteered ? 'Not judged: a director stepped in' : verdict && capitalise(verdict);
  const figures: DataColumn<Beside>[] = [
    {
      label: 'First tries',
      meaning: 'First attempts whose outcome is known.',
      value: ({ people }) => people?.runs ?? 0,
      format: formatCount,
    },
    { label: who, value: ({ people }) => people?.rate, format: percent },
    { label: '95% interval', value: ({ people }) => people && showRange(people) },
    {
      label: 'Bots',
      meaning:
        'The campaign’s population on the very version that was played, weighted like the people who came this far.',
      value: ({ bots }) => bots?.rate,
      format: percent,
    },
    { label: 'Bots’ interval', value: ({ bots }) => bots && showRange(bots) },
    {
      label: 'Difference',
      value: differenceOf,
      render: (row) =>
        row.verdict ? <strong className="warn">{differenceOf(row)}</strong> : differenceOf(row),
    },
  ];
  const name: DataColumn<Beside> = {
    label: 'Level',
    value: ({ form }) => formName(shown, form),
    render: ({ form }) => <LevelName shown={shown} form={form} />,
  };
  const plot: DataColumn<Beside> = {
    label: 'First tries won without a continue, 0 to 100%',
    value: () => null,
    render: ({ people, bots }) => (
      <Ranges
        of={[
          [people, PEOPLE_COLOR],
          [bots, BOTS_COLOR],
        ]}
      />
    ),
  };
  const label = `${who} beside bots`;
  return (
    <section className="lab-card" aria-label={question} aria-busy={!value && problem === undefined}>
      <header className="row question-header">
        <h3 className="grow">{question}</h3>
        {value && (
          <>
            <span className="people-legend small">
              <Swatch color={PEOPLE_COLOR} /> {who} <Swatch color={BOTS_COLOR} /> Bots
            </span>
            <CsvButton label={label} columns={[name, ...figures]} rows={value.rows} />
          </>
        )}
      </header>
      {value ? (
        <>
          <p className="answer">{answerOf(shown, value.rows)}</p>
          <DataTable label={label} columns={[name, plot, ...figures]} rows={value.rows} />
        </>
      ) : problem === undefined ? (
        <div className="row people-wait">
          <span className="soft">Bots are playing the same levels…</span>
          <div className="meter" role="progressbar" aria-label="Bots" aria-valuenow={Math.round(share * 100)}>
            <i style={{ width: `${share * 100}%` }} />
          </div>
        </div>
      ) : (
        <p className="lab-note" data-tone="bad" role="alert">
          The bots could not play. {problem}
        </p>
      )}
    </section>
  );
}
