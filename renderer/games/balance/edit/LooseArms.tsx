import { Plus, X } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { HOOKS, MAX_ARMS, MAX_LOOSE_ARMS } from '../../../../shared/games/balance/level';
import { signed } from '../../../../shared/games/balance/wording';
import { IconButton } from '../../../ui/controls/IconButton';
import { Tip } from '../../../ui/controls/Tip';
import { edit } from '../../../session/documents/editing';
import { useLit } from '../../../session/view';
import type { DraftProps } from '../../../board/gameUi';
import { armCount, hooksOf, listAt } from '../../../../shared/games/balance/draft';
import { attempt } from './tools';
import { withLooseArmAdded, withLooseHookToggled, withoutLooseArm } from './trayEdits';
import { useSession } from '../../../session/session';

const LAST_CONTROL = ':scope > button, :scope > :last-child button';

export function LooseArms({ document: level }: DraftProps): ReactNode {
  const session = useSession();
  const arms = listAt(level, 'looseArms');
  const group = useRef<HTMLDivElement>(null);
  // A change can take away the button that made it. The focus then goes to the last arm, or to the add button.
  const keepingFocus = (change: () => unknown): void => {
    flushSync(change);
    if (document.activeElement === document.body)
      group.current?.querySelector<HTMLElement>(LAST_CONTROL)?.focus();
  };
  const add = (): boolean =>
    attempt(session, 'Add loose arm', (draft) =>
      armCount(draft) < MAX_ARMS
        ? withLooseArmAdded(draft)
        : `A level has at most ${MAX_ARMS} arms, loose ones included.`,
    );
  return (
    <div ref={group} className="loose-arms">
      {arms.map((arm, index) => (
        <LooseArm
          key={index}
          index={index}
          hooks={hooksOf(arm)}
          onRemove={() =>
            keepingFocus(() => edit(session, 'Remove loose arm', (draft) => withoutLooseArm(draft, index)))
          }
        />
      ))}
      {arms.length < MAX_LOOSE_ARMS && (
        <Tip
          label="Add a loose arm"
          detail="It starts in the tray, and the player has to hang it."
          side="top"
        >
          <button
            type="button"
            className="button quiet dashed"
            aria-label="Add a loose arm"
            onClick={() => keepingFocus(add)}
          >
            <Plus /> Loose arm
          </button>
        </Tip>
      )}
    </div>
  );
}

function LooseArm({
  index,
  hooks,
  onRemove,
}: {
  readonly index: number;
  readonly hooks: readonly number[];
  readonly onRemove: () => void;
}): ReactNode {
  const session = useSession();
  const name = `Loose arm ${index + 1}`;
  const toggle = (hook: number): boolean =>
    attempt(session, 'Change loose arm', (draft) =>
      hooks.length === 1 && hooks[0] === hook
        ? 'An arm needs at least one hook.'
        : withLooseHookToggled(draft, index, hook),
    );
  return (
    <div className={`loose-arm ${useLit(['looseArms', index]) ? 'lit' : ''}`} role="group" aria-label={name}>
      <span className="loose-bar">
        {HOOKS.map((hook) => (
          <Tip
            key={hook}
            label={`${name}: ${hooks.includes(hook) ? 'remove' : 'add'} the hook at ${signed(hook)}`}
            side="top"
          >
            <button
              type="button"
              aria-label={`Hook at ${signed(hook)}`}
              aria-pressed={hooks.includes(hook)}
              onClick={() => toggle(hook)}
            >
              {Math.abs(hook)}
            </button>
          </Tip>
        ))}
      </span>
      <IconButton icon={X} label={`Remove ${name.toLowerCase()}`} onClick={onRemove} />
    </div>
  );
}
