import { Hourglass } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';

/** Most answers arrive sooner, and a note would only flicker. */
const GRACE_MS = 300;

export function Working({ children }: { readonly children: ReactNode }): ReactNode {
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), GRACE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <p className="playtest-note">
        <Hourglass /> {children}
      </p>
    )
  );
}
