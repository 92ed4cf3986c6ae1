import { useEffect, useState } from 'react';
import { TimeLeft } from '../../../shared/base/timeLeft';

/** Such as "about 2 minutes left", for work of which `share` is done. Give null while there is no such work. */
export function useTimeLeft(share: number | null): string | undefined {
  const [report, setReport] = useState<string>();
  const [forecast] = useState(() => new TimeLeft());
  useEffect(() => {
    if (share === null) forecast.forget();
    const left = share === null ? undefined : forecast.after(share, performance.now());
    const frame = requestAnimationFrame(() => setReport(left));
    return () => cancelAnimationFrame(frame);
  }, [forecast, share]);
  return share === null ? undefined : report;
}
