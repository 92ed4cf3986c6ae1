import { Check } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { focusCanvas } from '../../ui/focus';
import { viewStore } from '../view';
import type { Action } from './action';
import { runAction, useActionState } from './actionState';
import { useSession } from '../session';

export function Dropdown({
  trigger,
  children,
}: {
  readonly trigger: ReactNode;
  readonly children: ReactNode;
}): ReactNode {
  const session = useSession();
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu"
          align="start"
          sideOffset={4}
          collisionPadding={8}
          onCloseAutoFocus={(event) => {
            event.preventDefault();
            if (!viewStore(session).getState().dialog && document.activeElement === document.body)
              focusCanvas();
          }}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

export function MenuGroups({ groups }: { readonly groups: readonly (readonly Action[])[] }): ReactNode {
  return groups.map((group, i) => (
    <Fragment key={group[0].id}>
      {i > 0 && <DropdownMenu.Separator className="menu-line" />}
      {group.map((action) => (
        <MenuItem key={action.id} action={action} />
      ))}
    </Fragment>
  ));
}

function MenuItem({ action }: { readonly action: Action }): ReactNode {
  const session = useSession();
  const { label, enabled, checked, key } = useActionState(action);
  const Icon = checked ? Check : action.icon;
  const ticks = checked === undefined ? {} : { role: 'menuitemcheckbox', 'aria-checked': checked };
  return (
    <DropdownMenu.Item
      className="menu-item"
      disabled={!enabled}
      onSelect={() => runAction(session, action)}
      {...ticks}
    >
      <span className="menu-icon">{Icon && <Icon />}</span>
      <span className="grow">{label}</span>
      <Keys chords={key ? [key] : []} />
    </DropdownMenu.Item>
  );
}

export function Keys({ chords }: { readonly chords: readonly string[] }): ReactNode {
  return (
    <span className="keys">
      {chords.map((chord) => (
        <kbd key={chord}>{chord}</kbd>
      ))}
    </span>
  );
}
