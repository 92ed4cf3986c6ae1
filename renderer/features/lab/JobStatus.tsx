import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { IconButton } from '../../ui/controls/IconButton';
import { useTimeLeft } from '../../ui/controls/useTimeLeft';
import { jobStore, useJob } from './job';
import { useSession } from '../../session/session';

/** Shown beside the lab's tabs, so that work can be followed and cancelled from any section. */
export function JobProgress(): ReactNode {
  const running = useJob((job) => job.running);
  const left = useTimeLeft(running?.cancel ? running.share : null);
  if (!running) return null;
  const { label, share, cancel } = running;
  const percent = share === null ? undefined : Math.floor(share * 100);
  return (
    <div className="row lab-progress">
      <span className="small clip">{label}…</span>
      <div className="meter" role="progressbar" aria-label={label} aria-valuenow={percent}>
        <i style={{ width: `${percent ?? 100}%` }} />
      </div>
      <span className="small figure soft">{percent !== undefined && `${percent}%`}</span>
      {left && <span className="small soft clip">{left}</span>}
      <button type="button" className="button" disabled={!cancel} onClick={() => cancel?.()}>
        Cancel
      </button>
    </div>
  );
}

export function JobFailure({ owner }: { readonly owner: string }): ReactNode {
  const session = useSession();
  const failure = useJob((job) => job.failure);
  if (failure?.owner !== owner) return null;
  return (
    <div className="banner row" role="alert">
      <span className="grow">{failure.message}</span>
      <IconButton icon={X} label="Dismiss" onClick={() => jobStore(session).setState({ failure: null })} />
    </div>
  );
}
