import { memo, useContext, type ReactNode } from 'react';
import { IconButton } from '../../ui/controls/IconButton';
import { Tip } from '../../ui/controls/Tip';
import { useWorkspace } from '../documents/workspace';
import type { Action } from './action';
import { FindActionContext, runAction, useAction, useActionState } from './actionState';
import { useSession } from '../session';

/** It is left out while the game has no such action. */
export const ActionIcon = memo(function ActionIcon({ id }: { readonly id: string }): ReactNode {
  const session = useSession();
  const find = useContext(FindActionContext);
  const action = useWorkspace(() => find(session, id));
  return action && <Icon action={action} />;
});

function Icon({ action }: { readonly action: Action }): ReactNode {
  const session = useSession();
  const { label, enabled, checked, key } = useActionState(action);
  return (
    <IconButton
      icon={action.icon!}
      label={label}
      keys={key}
      detail={action.detail}
      disabled={!enabled}
      aria-pressed={checked}
      onClick={() => runAction(session, action)}
    />
  );
}

interface ActionButtonProps {
  readonly id: string;
  readonly look?: 'primary' | 'quiet';
  /** A shorter text than the action's label. */
  readonly text?: string;
}

export const ActionButton = memo(function ActionButton({ id, look, text }: ActionButtonProps): ReactNode {
  const session = useSession();
  const action = useAction(id);
  const { label, enabled, checked, key } = useActionState(action);
  return (
    <Tip label={label} keys={key} detail={action.detail}>
      <button
        type="button"
        className={`button ${look ?? ''}`}
        disabled={!enabled}
        aria-pressed={checked}
        onClick={() => runAction(session, action)}
      >
        {action.icon && <action.icon />}
        {text ?? label}
      </button>
    </Tip>
  );
});
