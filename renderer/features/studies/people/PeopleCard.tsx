import { useMemo, type ReactNode } from 'react';
import { capitalise, formatCount } from '../../../../shared/base/text';
import type { Person } from '../../../../shared/studies/people/study';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import type { Shown } from './shown';

export function PeopleCard({ shown: { study, person, people } }: { readonly shown: Shown }): ReactNode {
  const hasArms = useMemo(() => study.people.some(({ arm }) => arm !== null), [study]);
  const columns: DataColumn<Person>[] = [
    {
      label: person,
      meaning: 'The player_id in the run’s tables.',
      value: ({ player }) => player,
      format: String,
    },
    { label: 'File', meaning: 'The last file that added to their results.', value: ({ file }) => file },
    { label: 'Id in the file', value: ({ id }) => id },
    ...(hasArms ? [{ label: 'Arm', value: ({ arm }: Person) => arm }] : []),
    { label: 'Attempts', value: ({ attempts }) => attempts, format: formatCount },
    { label: 'Levels won', value: ({ levelsWon }) => levelsWon, format: formatCount },
  ];
  const label = `${capitalise(people)} and their files`;
  return (
    <section className="lab-card" aria-label="Who played?">
      <header className="row question-header">
        <h3 className="grow">Who played?</h3>
        <CsvButton label={label} columns={columns} rows={study.people} />
      </header>
      <DataTable label={label} columns={columns} rows={study.people} />
    </section>
  );
}
