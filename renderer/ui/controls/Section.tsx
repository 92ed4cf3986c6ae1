import { ChevronDown, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { prefer, usePreferences } from '../../session/preferences';

interface SectionProps {
  readonly title: string;
  /** What its folded state is remembered by, when the title varies. */
  readonly id?: string;
  /** Shown at the end of the heading's row. */
  readonly aside?: ReactNode;
  readonly children: ReactNode;
}

/** A part of a panel that folds away, and stays as it was left. */
export function Section({ title, id = title, aside, children }: SectionProps): ReactNode {
  const key = `folded ${id}`;
  const open = usePreferences((preferences) => preferences[key] !== true);
  return (
    <section className="section" aria-label={title}>
      <header>
        <h3 className="grow">
          <button type="button" className="fold" aria-expanded={open} onClick={() => prefer({ [key]: open })}>
            {open ? <ChevronDown /> : <ChevronRight />}
            {title}
          </button>
        </h3>
        {open && aside}
      </header>
      {open && <div className="stack">{children}</div>}
    </section>
  );
}
