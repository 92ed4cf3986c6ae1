/** In milliseconds, on all threads of this process. Other programs disturb it less than they do the clock. */
export function processorTime(work: () => unknown): number {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** The least processor time of each job. They take turns, so that a busy spell slows them alike. */
export function leastTimes(rounds: number, ...jobs: ((round: number) => unknown)[]): number[] {
  const least = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++)
    jobs.forEach(
      (job, i) =>
        (least[i] = Math.min(
          least[i],
          processorTime(() => job(round)),
        )),
    );
  return least;
}
