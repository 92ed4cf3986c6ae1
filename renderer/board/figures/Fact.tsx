import type { ReactNode } from 'react';
import type { Action } from '../../session/actions/action';
import { runAction, useActionState } from '../../session/actions/actionState';
import { Explained, Tip } from '../../ui/controls/Tip';
import { useSession } from '../../session/session';

interface FactProps {
  readonly name: string;
  readonly meaning: string;
  readonly children: ReactNode;
}

/** One figure in a `facts` list under the headline. */
export function Fact({ name, meaning, children }: FactProps): ReactNode {
  return (
    <div>
      <dt>
        <Explained name={name} meaning={meaning} />
      </dt>
      <dd>{children}</dd>
    </div>
  );
}

/** Switches the overlay that shows a figure on the canvas. */
export function OverlayLink({ action }: { readonly action: Action }): ReactNode {
  const session = useSession();
  const { label, checked, key } = useActionState(action);
  return (
    <Tip label={label} keys={key} detail={action.detail}>
      <button
        type="button"
        className="link"
        aria-label={`Show ${label.toLowerCase()}`}
        aria-pressed={checked}
        onClick={() => runAction(session, action)}
      >
        {checked ? 'Hide' : 'Show'}
      </button>
    </Tip>
  );
}
