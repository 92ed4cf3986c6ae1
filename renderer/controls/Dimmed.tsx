import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';

/** Most answers arrive sooner than this, and dimming for a frame or two would only flicker. */
const GRACE_MS = 90;

/** Dims figures that no longer belong to the draft, until new ones replace them. */
export function Dimmed({ when, ...box }: ComponentProps<'div'> & { readonly when: boolean }): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!when) return undefined;
    const { dataset } = element.current!;
    const timer = setTimeout(() => (dataset.outdated = 'true'), GRACE_MS);
    return () => {
      clearTimeout(timer);
      delete dataset.outdated;
    };
  }, [when]);
  return <div ref={element} {...box} />;
}
