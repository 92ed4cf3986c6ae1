import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { dismiss, useNotices } from '../../session/notices';
import { useSession } from '../../session/session';

export function Notices(): ReactNode {
  const session = useSession();
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices" role="log" aria-label="Notices">
      {notices.map(({ id, text, tone, action }) => (
        <div key={id} className="notice" role={tone === 'problem' ? 'alert' : undefined}>
          <p className="grow">{text}</p>
          {action && (
            <button type="button" className="button" onClick={action.run}>
              {action.label}
            </button>
          )}
          <button
            type="button"
            className="icon-button"
            aria-label="Dismiss"
            onClick={() => dismiss(session, id)}
          >
            <X />
          </button>
        </div>
      ))}
    </div>
  );
}
