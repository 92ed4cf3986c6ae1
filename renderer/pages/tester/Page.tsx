import type { LucideIcon } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';

interface PageProps {
  readonly icon?: LucideIcon;
  readonly title: string;
  readonly children?: ReactNode;
  readonly actions: ReactNode;
}

/** A screen of words, with its buttons where a thumb reaches them. */
export function Page({ icon: Icon, title, children, actions }: PageProps): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), [title]);
  return (
    <section className="tester-page">
      <div className="tester-words" data-centred={Icon !== undefined}>
        {Icon && (
          <span className="tester-badge">
            <Icon />
          </span>
        )}
        <h1 ref={heading} tabIndex={-1} dir="auto">
          {title}
        </h1>
        {children}
      </div>
      <div className="tester-actions">{actions}</div>
    </section>
  );
}

interface ButtonProps {
  readonly icon?: LucideIcon;
  readonly look?: 'leading' | 'quiet';
  readonly disabled?: boolean;
  readonly onClick: () => void;
  readonly children: ReactNode;
}

export function Button({ icon: Icon, look, disabled, onClick, children }: ButtonProps): ReactNode {
  const className = look === 'quiet' ? 'tester-link' : `phone-button ${look ?? ''}`;
  return (
    <button type="button" className={className} disabled={disabled} onClick={onClick}>
      {Icon && <Icon />}
      {children}
    </button>
  );
}
