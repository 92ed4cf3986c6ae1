import type { ReactNode } from 'react';
import { plural } from '../../../../shared/base/text';
import type { Answered } from '../../../../shared/studies/people/study';
import { SCALE } from '../../../../shared/level/questions';
import { momentsOf } from '../../../../shared/stats/difference';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import type { Shown } from './shown';

type Row = Answered['answers'][number] & { readonly question: string };

const STEPS = Array.from({ length: SCALE.max - SCALE.min + 1 }, (_, i) => SCALE.min + i);

function Scale({ question, answers }: Answered): ReactNode {
  const scores = answers.flatMap(({ answer }) => (typeof answer === 'number' ? answer : []));
  const counts = STEPS.map((step) => scores.filter((score) => score === step).length);
  const spoken = STEPS.flatMap((step, i) => (counts[i] > 0 ? `${counts[i]} chose ${step}` : [])).join(', ');
  return (
    <figure className="people-scale">
      <figcaption>
        <strong>{question.text}</strong>
        <span className="soft small">
          {scores.length > 0 && `Average ${momentsOf(scores).mean.toFixed(1)}, from `}
          {plural(scores.length, 'answer')}
        </span>
      </figcaption>
      <div className="people-bars" role="img" aria-label={spoken}>
        {counts.map((count, i) => (
          <i key={i} style={{ height: `${(100 * count) / Math.max(1, ...counts)}%` }} />
        ))}
      </div>
      <p className="row soft small">
        <span className="grow">
          {SCALE.min} {question.low}
        </span>
        <span>
          {question.high} {SCALE.max}
        </span>
      </p>
    </figure>
  );
}

export function AnswersCard({ shown }: { readonly shown: Shown }): ReactNode {
  const { questions, experiments } = shown.study;
  const title = `What did ${shown.people} answer?`;
  const rowsOf = (some: readonly Answered[]): Row[] =>
    some.flatMap(({ question, answers }) => answers.map((one) => ({ ...one, question: question.text })));
  const columns: DataColumn<Row>[] = [
    { label: 'Question', value: ({ question }) => question },
    { label: shown.person, value: ({ player }) => player },
    ...(experiments.length > 0 ? [{ label: 'Arm', value: ({ arm }: Row) => arm }] : []),
    {
      label: 'Answer',
      value: ({ answer }) => answer,
      render: ({ answer }) => <span className="people-words">{answer}</span>,
    },
  ];
  const scales = questions.filter(({ question }) => question.kind === 'scale');
  const written = rowsOf(questions.filter((one) => !scales.includes(one)));
  return (
    <section className="lab-card" aria-label={title}>
      <header className="row question-header">
        <h3 className="grow">{title}</h3>
        <CsvButton label={`Answers of ${shown.people}`} columns={columns} rows={rowsOf(questions)} />
      </header>
      {scales.length > 0 && (
        <div className="people-scales">
          {scales.map((one, i) => (
            <Scale key={i} {...one} />
          ))}
        </div>
      )}
      {written.length > 0 && <DataTable label="Answers in words" columns={columns} rows={written} />}
    </section>
  );
}
