import { SlidersHorizontal } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import type { Json, JsonObject } from '../../../shared/base/json';
import { percent } from '../../../shared/base/text';
import {
  MAX_BUCKET_CAPACITY,
  MAX_SEAL_RADIUS,
  MAX_THRESHOLD,
  MIN_THRESHOLD,
} from '../../../shared/games/mosaic/level';
import type { MosaicRules } from '../../../shared/games/mosaic/types';
import { Field } from '../../ui/controls/Field';
import { Flyout } from '../../ui/controls/Flyout';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Slider } from '../../board/fields/Slider';
import { Toggle } from '../../ui/controls/Toggle';
import { edit, editField } from '../../session/documents/editing';
import { useLit } from '../../session/view';
import { describeRules, ruleOf, withRule, withThreshold } from './draft';
import { useSession, type Session } from '../../session/session';

const TOOLS = ['Brush', 'Bucket', 'Seal'];

const setRule = (session: Session, key: keyof MosaicRules) => (value: Json) =>
  edit(session, 'Change rules', (draft) => withRule(draft, key, value));

export const RulesButton = memo(function RulesButton({
  rules,
}: {
  readonly rules: Json | undefined;
}): ReactNode {
  const session = useSession();
  const document = { rules };
  const guidance = ruleOf(document, 'guidance');
  const lit = useLit(['rules']);
  const trigger = (
    <button type="button" className={`button rules-button ${lit ? 'lit' : ''}`}>
      <SlidersHorizontal /> Rules{' '}
      <span className="soft clip">{describeRules(document).join(', ') || 'as usual'}</span>
    </button>
  );
  return (
    <Flyout label="Rules" trigger={trigger} side="top">
      <Toggle
        label="Protect painted targets"
        detail="When off, clearing another colour on one unpaints it."
        on={ruleOf(document, 'protectPainted')}
        onChange={setRule(session, 'protectPainted')}
      />
      <div className="field">
        <span>Guidance: {percent(guidance)}</span>
        <Slider
          label="Guidance"
          min={0}
          max={1}
          step={0.05}
          value={guidance}
          change={(draft, value) => withRule(draft, 'guidance', value)}
        />
        <small className="soft">The chance that a new tile takes a colour its column still needs.</small>
      </div>
      <Toggle
        label="Tools"
        detail="Large groups make a brush, a bucket or a seal."
        on={ruleOf(document, 'tools')}
        onChange={setRule(session, 'tools')}
      />
      <ToolRules document={document} />
      <button
        type="button"
        className="button"
        disabled={rules === undefined}
        onClick={() => editField(session, 'Reset rules', ['rules'], undefined)}
      >
        Back to the usual rules
      </button>
    </Flyout>
  );
});

function ToolRules({ document }: { readonly document: JsonObject }): ReactNode {
  const session = useSession();
  const sizes = ruleOf(document, 'toolThresholds');
  return (
    <fieldset className="stack" disabled={!ruleOf(document, 'tools')}>
      <small className="soft">Tiles in the group that makes each. The three sizes always rise.</small>
      <div className="field-row">
        {TOOLS.map((tool, i) => (
          <Field key={tool} label={`${tool} from`}>
            <NumberInput
              min={MIN_THRESHOLD + i}
              max={MAX_THRESHOLD - (TOOLS.length - 1 - i)}
              value={sizes[i]}
              onCommit={(size) => setRule(session, 'toolThresholds')(withThreshold(sizes, i, size))}
            />
          </Field>
        ))}
      </div>
      <div className="field-row">
        <Field label="Bucket capacity">
          <NumberInput
            min={1}
            max={MAX_BUCKET_CAPACITY}
            value={ruleOf(document, 'bucketCapacity')}
            onCommit={setRule(session, 'bucketCapacity')}
          />
        </Field>
        <Field label="Seal radius">
          <NumberInput
            min={1}
            max={MAX_SEAL_RADIUS}
            value={ruleOf(document, 'sealRadius')}
            onCommit={setRule(session, 'sealRadius')}
          />
        </Field>
      </div>
    </fieldset>
  );
}
