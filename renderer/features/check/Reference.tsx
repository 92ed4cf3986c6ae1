import { Pin } from 'lucide-react';
import { memo, type ReactNode } from 'react';
import { formatCount } from '../../../shared/base/text';
import { IconButton } from '../../ui/controls/IconButton';
import { setReference } from '../../session/live/liveBots';
import type { Measurement } from '../../session/live/measurements';
import { useSession } from '../../session/session';

/** Why a difference between these two would mislead; undefined if it would not. */
export function incomparable(now: Measurement, reference: Measurement): string | undefined {
  if (now.version !== reference.version) return 'it was measured with other rules or bots';
  if (now.runs !== reference.runs)
    return `it has ${formatCount(reference.runs)} runs, not ${formatCount(now.runs)}`;
  if (now.seed !== reference.seed) return `it has seed ${reference.seed}, not ${now.seed}`;
  return undefined;
}

export const ReferenceButton = memo(function ReferenceButton({
  id,
  current,
}: {
  readonly id: number;
  readonly current?: Measurement;
}): ReactNode {
  const session = useSession();
  return (
    <IconButton
      icon={Pin}
      label="Set reference"
      detail="Pins these figures, and shows how far each later edit moves them."
      disabled={!current || current.done < current.runs}
      onClick={() => setReference(session, id, current)}
    />
  );
});

export function ReferenceNote({ id, reason }: { readonly id: number; readonly reason?: string }): ReactNode {
  const session = useSession();
  return (
    <p className="row small">
      <span className="grow soft">
        {reason ? `The reference is hidden: ${reason}.` : 'Last column: points from the reference.'}
      </span>
      <button
        type="button"
        className="link"
        aria-label="Clear the reference"
        onClick={() => setReference(session, id, undefined)}
      >
        Clear
      </button>
    </p>
  );
}
