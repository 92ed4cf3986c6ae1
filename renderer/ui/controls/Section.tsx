import { ChevronDown, ChevronRight } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useControlHost } from '../controlHost';

interface SectionProps {
  readonly title: string;
  /** What its folded state is remembered by, when the title varies. */
  readonly id?: string;
  /** Shown at the end of the heading's row. */
  readonly aside?: ReactNode;
  readonly startsFolded?: boolean;
  readonly children: ReactNode;
}

// Made once, so that React passes over them at each edit.
const [OPEN, FOLDED] = [<ChevronDown />, <ChevronRight />];

/** A part of a panel that folds away, and stays as it was left. */
export function Section({
  title,
  id = title,
  aside,
  startsFolded = false,
  children,
}: SectionProps): ReactNode {
  const { subscribe, isFolded, fold } = useControlHost();
  // What is remembered is that a section differs from how it starts.
  const isTurned = useSyncExternalStore(subscribe, () => isFolded(id));
  const open = isTurned === startsFolded;
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3 className="grow">
          <button type="button" className="fold" aria-expanded={open} onClick={() => fold(id, !isTurned)}>
            {open ? OPEN : FOLDED}
            {title}
          </button>
        </h3>
        {open && aside}
      </header>
      {open && <div className="stack">{children}</div>}
    </section>
  );
}
