import { CirclePlay } from 'lucide-react';
import type { ReactNode } from 'react';
import { Tip } from '../../ui/controls/Tip';
import type { PlayRequest } from '../../session/playRequest';
import { startPlaytest } from '../../session/view';
import { useSession } from '../../session/session';

interface WatchLinkProps {
  readonly text: string;
  readonly request: PlayRequest;
  /** Shows the icon alone, with the text as its name. */
  readonly compact?: boolean;
}

export function WatchLink({ text, request, compact }: WatchLinkProps): ReactNode {
  const session = useSession();
  const button = (
    <button
      type="button"
      className="link watch"
      aria-label={text}
      onClick={() => startPlaytest(session, { ...request })}
    >
      <CirclePlay />
      {!compact && text}
    </button>
  );
  return compact ? <Tip label={text}>{button}</Tip> : button;
}
