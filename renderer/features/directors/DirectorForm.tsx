import { useState, type ReactNode } from 'react';
import type { Game } from '../../../shared/core/game';
import {
  isList,
  isObject,
  valueAt,
  withValue,
  type JsonObject,
  type JsonPath,
} from '../../../shared/base/json';
import { DIFFICULTY } from '../../../shared/directors/knobs';
import { signalsOf } from '../../../shared/directors/player';
import { DEFAULT_WINDOW, MAX_WINDOW } from '../../../shared/directors/schema';
import { readNumber } from '../../../shared/level/normalise';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Section } from '../../ui/controls/Section';
import { Entries, Faults, NumberAt, problemsAt, type Editing } from './Entries';
import { ParamSliders } from './ParamSliders';

interface PartProps {
  readonly editing: Editing;
  readonly path: JsonPath;
}

export function DirectorForm({
  editing,
  game,
}: {
  readonly editing: Editing;
  readonly game: Game;
}): ReactNode {
  const { document, problems, edit } = editing;
  const unplaced = problems.filter(({ path }) => path.length < 2 || path[0] === 'presets');
  // A param that is a bare number becomes a slider's fields as soon as one of those is set.
  const asSlider = (name: string): Editing => {
    const widened = (draft: JsonObject): JsonObject => {
      const value = valueAt(draft, ['params', name]);
      return isObject(value) ? draft : withValue(draft, ['params', name], { value });
    };
    return { problems, document, edit: (change) => edit((draft) => change(widened(draft))) };
  };
  return (
    <div className="director-form" role="group" aria-label="Director">
      <div className="stack director-about">
        <Faults messages={unplaced.map(({ message }) => message)} />
        {typeof document.description === 'string' && <p className="small soft">{document.description}</p>}
        <ParamSliders editing={editing} />
      </div>
      <Entries
        editing={editing}
        group="steps"
        title="Steps"
        noun="step"
        hint="Worked out in order, for each row of signals."
      >
        {(path, name) => <FormulaAt editing={editing} path={[...path, 'value']} of={`step ${name}`} />}
      </Entries>
      <Entries
        editing={editing}
        group="outputs"
        title="Outputs"
        noun="output"
        hint="One that is named like a knob sets it. Every game also takes difficulty, from 0 to 1, with 0.5 as designed."
        suggestions={[DIFFICULTY, ...Object.keys(game.knobs)]}
      >
        {(path, name) => (
          <>
            <FormulaAt editing={editing} path={[...path, 'value']} of={`output ${name}`} />
            <RangeAt editing={editing} path={path} />
          </>
        )}
      </Entries>
      <Entries
        editing={editing}
        group="inputs"
        title="Inputs"
        noun="input"
        hint="The signals that it reads. The table sweeps those that list values."
        suggestions={Object.keys(signalsOf(game))}
      >
        {(path) => (
          <>
            <RangeAt editing={editing} path={path}>
              <NumberAt editing={editing} path={[...path, 'default']} label="If missing" empty="error" />
            </RangeAt>
            <ValuesAt editing={editing} path={[...path, 'values']} />
          </>
        )}
      </Entries>
      <Entries
        editing={editing}
        group="state"
        title="State"
        noun="state entry"
        hint="Carried from row to row. A step of the same name replaces it."
      >
        {(path) => <NumberAt editing={editing} path={path} label="Starts at" />}
      </Entries>
      <Entries
        editing={editing}
        group="params"
        title="Params"
        noun="param"
        hint="Each is one of the sliders at the top."
      >
        {(path, name) => (
          <>
            <TextAt editing={asSlider(name)} path={[...path, 'label']} label="Label" />
            <RangeAt editing={asSlider(name)} path={path}>
              <NumberAt editing={asSlider(name)} path={[...path, 'step']} label="Step" empty="any" />
            </RangeAt>
          </>
        )}
      </Entries>
      <Section title="About" id="director about">
        <TextAt editing={editing} path={['name']} label="Name" />
        <TextAt editing={editing} path={['description']} label="Description" />
        <label className="field">
          <span>Rows that mean, sum and trend look over</span>
          <NumberInput
            min={1}
            max={MAX_WINDOW}
            value={document.window ?? DEFAULT_WINDOW}
            onCommit={(window) => edit((draft) => ({ ...draft, window }))}
          />
        </label>
      </Section>
    </div>
  );
}

function FormulaAt({ editing, path, of }: PartProps & { readonly of: string }): ReactNode {
  const formula = valueAt(editing.document, path);
  return (
    <textarea
      className="input director-formula"
      rows={1}
      spellCheck={false}
      aria-label={`Formula of ${of}`}
      aria-invalid={problemsAt(editing, path).length > 0}
      value={typeof formula === 'string' || typeof formula === 'number' ? formula : ''}
      onChange={({ target: { value } }) => editing.edit((draft) => withValue(draft, path, value))}
    />
  );
}

function RangeAt({ editing, path, children }: PartProps & { readonly children?: ReactNode }): ReactNode {
  return (
    <div className="field-row">
      <NumberAt editing={editing} path={[...path, 'min']} label="Least" empty="no limit" />
      <NumberAt editing={editing} path={[...path, 'max']} label="Most" empty="no limit" />
      {children}
    </div>
  );
}

function TextAt({ editing, path, label }: PartProps & { readonly label: string }): ReactNode {
  const text = valueAt(editing.document, path);
  return (
    <label className="field">
      <span>{label}</span>
      <textarea
        className="input"
        rows={1}
        dir="auto"
        value={typeof text === 'string' ? text : ''}
        onChange={({ target: { value } }) =>
          editing.edit((draft) => withValue(draft, path, value.replaceAll('\n', '') || undefined))
        }
      />
    </label>
  );
}

/** A word that is no number goes into the draft as it is, so that it is reported like any other fault. */
function ValuesAt({ editing, path }: PartProps): ReactNode {
  const [typed, setTyped] = useState<string | null>(null);
  const values = valueAt(editing.document, path);
  return (
    <label className="field">
      <span>Values for the table, with spaces between</span>
      <input
        className="input"
        value={
          typed ??
          (isList(values)
            ? values.map((one) => (typeof one === 'string' ? one : JSON.stringify(one))).join(' ')
            : '')
        }
        onBlur={() => setTyped(null)}
        onChange={({ target: { value } }) => {
          setTyped(value);
          const read = value
            .split(/,?(?:[\s;]+|$)/)
            .flatMap((word) => (word ? (readNumber(word, true) ?? word) : []));
          editing.edit((draft) => withValue(draft, path, read.length > 0 ? read : undefined));
        }}
      />
    </label>
  );
}
