import { useState, type ReactNode } from 'react';
import { isObject, valueAt, type Json } from '../../../shared/base/json';
import type { Params } from '../../../shared/core/sim';
import { labelFor } from '../../../shared/directors/director';
import { withParams } from '../../../shared/directors/file';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Tip } from '../../ui/controls/Tip';
import { entriesOf } from './edits';
import { ANY_NUMBER, type Editing } from './Entries';

function numberOf(value: Json | undefined): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

function valueOf(param: Json | undefined): number | undefined {
  return numberOf(isObject(param) ? param.value : param);
}

export function ParamSliders({ editing: { document, edit } }: { readonly editing: Editing }): ReactNode {
  const params = entriesOf(document, 'params');
  const presets = entriesOf(document, 'presets').flatMap(([name, values]) =>
    isObject(values) ? [{ name, values: values as Params }] : [],
  );
  const set = (values: Params): void => edit((draft) => withParams(draft, values));
  const isInUse = (values: Params): boolean =>
    Object.entries(values).every(([name, value]) => valueOf(valueAt(document, ['params', name])) === value);
  if (params.length === 0) return null;
  return (
    <div className="stack director-sliders" role="group" aria-label="Sliders">
      {presets.length > 0 && (
        <div className="row director-presets" role="group" aria-label="Presets">
          {presets.map(({ name, values }) => (
            <button
              key={name}
              type="button"
              className="button"
              aria-pressed={isInUse(values)}
              onClick={() => set(values)}
            >
              {labelFor(name)}
            </button>
          ))}
        </div>
      )}
      {params.map(([name, param]) => (
        <ParamSlider key={name} name={name} param={param} onChange={(value) => set({ [name]: value })} />
      ))}
    </div>
  );
}

interface ParamSliderProps {
  readonly name: string;
  readonly param: Json | undefined;
  readonly onChange: (value: number) => void;
}

function ParamSlider({ name, param, onChange }: ParamSliderProps): ReactNode {
  const fields = isObject(param) ? param : {};
  const value = valueOf(param) ?? 0;
  // A param with no range of its own gets one around its value, which must hold still during a drag.
  const [anchor, setAnchor] = useState(value);
  const reach = Math.abs(anchor) <= 1 ? 1 : 2 * Math.abs(anchor);
  const [least, most] = [numberOf(fields.min), numberOf(fields.max)];
  const min = least ?? (anchor < 0 ? -reach : 0);
  const max = most ?? reach;
  const step = numberOf(fields.step) ?? 10 ** (Math.round(Math.log10(max - min || 1)) - 2);
  const label = typeof fields.label === 'string' ? fields.label : labelFor(name);
  return (
    <div className="director-slider">
      <Tip label={`Formulas call it ${name}`}>
        <span className="small">{label}</span>
      </Tip>
      <NumberInput
        {...ANY_NUMBER}
        label={`${label}, as a number`}
        min={least ?? ANY_NUMBER.min}
        max={most ?? ANY_NUMBER.max}
        stride={step}
        value={value}
        onCommit={(typed) => {
          setAnchor(typed);
          onChange(typed);
        }}
      />
      <input
        type="range"
        aria-label={label}
        {...{ min, max, step, value }}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
    </div>
  );
}
