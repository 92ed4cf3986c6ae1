import { Wind } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { armName, MAX_WEIGHT, MAX_WIND } from '../../../../shared/games/balance/level';
import type { ArmId } from '../../../../shared/games/balance/types';
import { ActionButton, ActionIcon } from '../../../session/actions/ActionButton';
import { NumberInput } from '../../../ui/controls/NumberInput';
import { Stepper } from '../../../ui/controls/Stepper';
import { Tip } from '../../../ui/controls/Tip';
import type { DraftProps } from '../../../board/gameUi';
import { dragFromToolbar } from './pointing';
import { type Tool } from '../../../../shared/games/balance/tools';
import { chosenArm, setWind, toolsStore, useTools } from './tools';
import { useSession } from '../../../session/session';

const LABELS: Readonly<Partial<Record<Tool, string>>> = {
  hook: 'Hook',
  lock: 'Lock',
  fixed: 'Fixed',
  arm: 'Sub-arm',
};

export function Toolbar({ document }: DraftProps): ReactNode {
  const session = useSession();
  const arm = chosenArm(
    session,
    document,
    useTools((tools) => tools.chosen),
  );
  return <Tools armId={arm.id} wind={arm.wind} />;
}

/** Most edits change nothing here, and it is much to draw. */
const Tools = memo(function Tools({
  armId,
  wind,
}: {
  readonly armId: ArmId;
  readonly wind: number;
}): ReactNode {
  const session = useSession();
  const weight = useTools((tools) => tools.weight);
  return (
    <>
      <div className="tool-group mobile-tools" role="group" aria-label="Tools">
        {(Object.entries(LABELS) as [Tool, string][]).map(([tool, text]) => (
          <span key={tool} className="tool-group">
            <span onPointerDown={(event) => dragFromToolbar(session, tool, event)}>
              <ActionButton id={tool} look="quiet" text={text} />
            </span>
            {tool === 'fixed' && (
              <NumberInput
                label="Weight to fix"
                min={1}
                max={MAX_WEIGHT}
                value={weight}
                onCommit={(value) => toolsStore(session).setState({ tool, weight: value })}
              />
            )}
          </span>
        ))}
        <ActionIcon id="eraser" />
        <ActionIcon id="flipAcross" />
      </div>
      <div className="tool-group arm-controls" role="group" aria-label="Chosen arm">
        <Tip
          label="Click an arm to choose it"
          detail="Wind adds to its torque: above zero it pushes the right side down."
        >
          <span className="row small soft">
            <Wind />
            <span className="clip">Wind on {armName(armId).replace(/^the /, '')}</span>
          </span>
        </Tip>
        <Stepper
          label="Wind"
          min={-MAX_WIND}
          max={MAX_WIND}
          keys={['-', '+']}
          value={wind}
          onCommit={(value) => setWind(session, value)}
        />
        <ActionIcon id="removeArm" />
      </div>
    </>
  );
});
