import { memo, type ReactNode } from 'react';
import { IconButton } from '../../ui/controls/IconButton';
import { Tip } from '../../ui/controls/Tip';
import { runAction, shownKeys, useActionState } from './actionState';
import { actionById } from '../../pages/editor/menus';

export const ActionIcon = memo(function ActionIcon({ id }: { readonly id: string }): ReactNode {
  const action = actionById(id)!;
  const { label, enabled, checked } = useActionState(action);
  return (
    <IconButton
      icon={action.icon!}
      label={label}
      keys={shownKeys(action)[0]}
      detail={action.detail}
      disabled={!enabled}
      aria-pressed={checked}
      onClick={() => runAction(action)}
    />
  );
});

interface ActionButtonProps {
  readonly id: string;
  readonly look?: 'primary' | 'quiet';
  /** A shorter text than the action's label. */
  readonly text?: string;
}

export const ActionButton = memo(function ActionButton({ id, look, text }: ActionButtonProps): ReactNode {
  const action = actionById(id)!;
  const { label, enabled, checked } = useActionState(action);
  return (
    <Tip label={label} keys={shownKeys(action)[0]} detail={action.detail}>
      <button
        type="button"
        className={`button ${look ?? ''}`}
        disabled={!enabled}
        aria-pressed={checked}
        onClick={() => runAction(action)}
      >
        {action.icon && <action.icon />}
        {text ?? label}
      </button>
    </Tip>
  );
});
