import { Tooltip as Radix } from 'radix-ui';
import { useEffect, useState, type ReactNode } from 'react';

const DELAY_MS = 450;

/** Shows the tip of whatever the pointer rests on or the keyboard focuses. */
export function Tooltip(): ReactNode {
  const [owner, setOwner] = useState<HTMLElement | null>(null);
  useEffect(() => {
    const stop = new AbortController();
    const options = { signal: stop.signal, capture: true, passive: true };
    let timer: ReturnType<typeof setTimeout> | undefined;
    let wanted: HTMLElement | null = null;
    const hide = (): void => {
      clearTimeout(timer);
      setOwner(null);
    };
    const consider = (target: EventTarget | null): void => {
      const element = target instanceof Element ? target.closest<HTMLElement>('[data-tip]') : null;
      if (element === wanted) return;
      wanted = element;
      hide();
      if (element) timer = setTimeout(() => setOwner(element), DELAY_MS);
    };
    addEventListener('pointerover', ({ target, buttons }) => consider(buttons ? null : target), options);
    addEventListener(
      'focusin',
      ({ target }) => (target as Element).matches(':focus-visible') && consider(target),
      options,
    );
    document.documentElement.addEventListener('pointerleave', () => consider(null), { signal: stop.signal });
    for (const type of ['pointerdown', 'keydown', 'wheel']) addEventListener(type, hide, options);
    return () => {
      stop.abort();
      clearTimeout(timer);
    };
  }, []);

  if (!owner?.isConnected) return null;
  const { tip, tipKeys, tipDetail, tipSide = 'bottom' } = owner.dataset;
  const { left, top, width, height } = owner.getBoundingClientRect();
  return (
    <Radix.Provider>
      <Radix.Root open>
        <Radix.Trigger asChild>
          <span style={{ position: 'fixed', left, top, width, height, pointerEvents: 'none' }} />
        </Radix.Trigger>
        <Radix.Content className="tooltip" side={tipSide as 'top'} sideOffset={6} collisionPadding={8}>
          <div className="row">
            <span className="grow">{tip}</span>
            {tipKeys && <kbd>{tipKeys}</kbd>}
          </div>
          {tipDetail && <p className="soft">{tipDetail}</p>}
        </Radix.Content>
      </Radix.Root>
    </Radix.Provider>
  );
}
