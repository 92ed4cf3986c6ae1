import { Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { isObject, type JsonObject } from '../../../../shared/base/json';
import { metricsFor, type MetricSpec } from '../../../../shared/lab/metrics';
import { placeIn } from '../../../../shared/lab/places';
import { Choice } from '../../../ui/controls/Choice';
import { IconButton } from '../../../ui/controls/IconButton';
import { replaced } from './ArmFields';
import { levelOptions } from './ChangeRow';
import { objectsIn, textIn, type Subject } from './subject';

const DIRECTIONS = [
  { value: 'higher', label: 'Higher is better' },
  { value: 'lower', label: 'Lower is better' },
];

export function metricsOf({ game, campaign }: Subject): MetricSpec[] {
  return metricsFor(game, campaign === null ? 'level' : 'campaign');
}

function measureOf({ id, level }: MetricSpec, { played }: Subject, at?: JsonObject['level']): JsonObject {
  return {
    metric: id,
    level: level === 'never' ? undefined : level === 'required' ? (at ?? played.at(-1)?.file) : at,
  };
}

interface MetricsProps {
  readonly subject: Subject;
  readonly draft: JsonObject;
  readonly set: (fields: JsonObject) => void;
}

export function MetricFields({ subject, draft, set }: MetricsProps): ReactNode {
  const primary = isObject(draft.primary) ? draft.primary : {};
  const guardrails = objectsIn(draft.guardrails);
  const unused = metricsOf(subject).find(
    ({ id, level }) => level !== 'required' && ![primary, ...guardrails].some(({ metric }) => metric === id),
  );
  return (
    <>
      <MeasureRow
        title="Primary metric"
        subject={subject}
        measure={primary}
        onChange={(next) => set({ primary: next })}
      />
      {guardrails.map((guardrail, i) => {
        const change = (next?: JsonObject): void => set({ guardrails: replaced(guardrails, i, next) });
        return (
          <MeasureRow
            key={i}
            title={`Guardrail ${i + 1}`}
            subject={subject}
            measure={guardrail}
            onChange={change}
          >
            <IconButton icon={X} label="Remove this guardrail" onClick={() => change()} />
          </MeasureRow>
        );
      })}
      <div className="row">
        <button
          type="button"
          className="button"
          disabled={!unused}
          onClick={() => set({ guardrails: [...guardrails, measureOf(unused!, subject)] })}
        >
          <Plus /> Add a guardrail
        </button>
        <span className="small soft">A guardrail is something that the change must not make worse.</span>
      </div>
    </>
  );
}

interface MeasureProps {
  readonly title: string;
  readonly subject: Subject;
  readonly measure: JsonObject;
  readonly onChange: (measure: JsonObject) => void;
  readonly children?: ReactNode;
}

function MeasureRow({ title, subject, measure, onChange, children }: MeasureProps): ReactNode {
  const metrics = metricsOf(subject);
  const spec = metrics.find(({ id }) => id === textIn(measure.metric).toLowerCase());
  const levels = levelOptions(subject.played).map(({ value, label }) => ({ value, label: `Level ${label}` }));
  const named = textIn(measure.level);
  const place =
    named === '' ? undefined : placeIn({ campaign: subject.campaign, levels: subject.played }, named);
  return (
    <div className="measure-row" role="group" aria-label={title}>
      <span className="arm-title">{title}</span>
      <Choice
        label={title}
        value={spec?.id ?? textIn(measure.metric)}
        options={metrics.map(({ id, label }) => ({ value: id, label }))}
        onChange={(id) =>
          onChange(
            measureOf(
              metrics.find((one) => one.id === id)!,
              subject,
              measure.level,
            ),
          )
        }
      />
      {spec && (
        <Choice
          label="Which way is better"
          value={textIn(measure.better) || spec.better}
          options={DIRECTIONS}
          onChange={(better) => onChange({ ...measure, better: better === spec.better ? undefined : better })}
        />
      )}
      {spec && spec.level !== 'never' && (
        <Choice
          label="The level that it looks at"
          value={place === undefined ? named : subject.played[place - 1].file}
          options={spec.level === 'optional' ? [{ value: '', label: 'Over all levels' }, ...levels] : levels}
          onChange={(level) => onChange({ ...measure, level: level || undefined })}
        />
      )}
      {children}
    </div>
  );
}
