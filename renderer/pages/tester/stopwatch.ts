/** Gives a function that returns the seconds since its last call, less any time that the page was hidden. */
export function stopwatch(): () => number {
  let since: number | null = document.hidden ? null : performance.now();
  let banked = 0;
  const bank = (): void => {
    const now = performance.now();
    banked += now - (since ?? now);
    since = document.hidden ? null : now;
  };
  document.addEventListener('visibilitychange', bank);
  return () => {
    bank();
    const seconds = banked / 1000;
    banked = 0;
    return seconds;
  };
}
