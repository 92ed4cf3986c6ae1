import { startTransition, useEffect, useState } from 'react';

export const SETTLE_MS = 60;

/** The value, once it has stopped changing for a moment. It is drawn in slices that yield to the pointer. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setSettled(() => value)), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
