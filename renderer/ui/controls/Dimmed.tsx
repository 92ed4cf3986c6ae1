import { useEffect, useRef, type ComponentProps, type ReactNode } from 'react';

/** Most answers arrive sooner than this, and dimming for a frame or two would only flicker. */
const GRACE_MS = 90;

interface DimmedProps extends ComponentProps<'div'> {
  readonly when: boolean;
  readonly grace?: number;
}

/** Dims figures that no longer belong to the draft, until new ones replace them. */
export function Dimmed({ when, grace = GRACE_MS, ...box }: DimmedProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!when) return undefined;
    const { dataset } = element.current!;
    const timer = setTimeout(() => (dataset.outdated = 'true'), grace);
    return () => {
      clearTimeout(timer);
      delete dataset.outdated;
    };
  }, [when, grace]);
  return <div ref={element} {...box} />;
}
