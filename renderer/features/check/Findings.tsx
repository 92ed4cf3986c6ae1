import { ChevronDown, ChevronRight, OctagonX, TriangleAlert } from 'lucide-react';
import { memo, useEffect, useState, type ReactNode } from 'react';
import type { Finding } from '../../../shared/core/finding';
import { plural } from '../../../shared/base/text';
import { highlight, lighting } from '../../session/view';
import { usePeek } from '../../board/figures/usePeek';
import { WatchLink } from '../../board/figures/WatchLink';
import { useSession } from '../../session/session';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { uiOf } from '../../games/registry';

const ROOMY_WINDOW = 860;

/** Where there is room a lone finding starts unfolded, and the designer's own choices outlast each new result. */
export const Findings = memo(function Findings({
  findings,
}: {
  readonly findings: readonly Finding[];
}): ReactNode {
  const session = useSession();
  const [unfolded, setUnfolded] = useState<Readonly<Record<string, boolean>>>({});
  const [pointed, setPointed] = useState<Finding>();
  const peeked =
    pointed && findings.includes(pointed) && !pointed.place?.cells ? pointed.place?.moves : undefined;
  const asLevel = useWorkspace((state) => {
    const game = selectOpen(state)?.game;
    return game ? uiOf(game).viewAsLevel : undefined;
  });
  usePeek(asLevel, peeked, `After ${plural(peeked?.length ?? 0, 'move')}: ${pointed?.title.toLowerCase()}`);
  // A finding that goes away under the pointer never hears that the pointer has left.
  useEffect(() => () => highlight(session, null), [session, findings]);
  if (findings.length === 0) return null;
  return (
    <ul className="findings" aria-label="Findings">
      {findings.map(({ code, severity, title, message, why, fix, place }, i) => {
        const open = unfolded[code] ?? (findings.length === 1 && innerHeight >= ROOMY_WINDOW);
        const Icon = severity === 'error' ? OctagonX : TriangleAlert;
        return (
          <li
            key={`${code} ${i}`}
            className="finding"
            data-severity={severity}
            {...lighting(session, place, (on) => setPointed(on ? findings[i] : undefined))}
          >
            <button
              type="button"
              aria-expanded={open}
              onClick={() => setUnfolded({ ...unfolded, [code]: !open })}
            >
              <Icon role="img" aria-hidden={false} aria-label={severity} />
              <strong className="grow">{title}</strong>
              {open ? <ChevronDown /> : <ChevronRight />}
            </button>
            <p>{message}</p>
            {open && why && <p className="soft">{why}</p>}
            {open && fix && (
              <p>
                <b>Try:</b> {fix}
              </p>
            )}
            {open && place?.moves?.length ? (
              <p>
                <WatchLink text="Watch it happen" request={{ mode: 'line', title, moves: place.moves }} />
              </p>
            ) : null}
          </li>
        );
      })}
    </ul>
  );
});
