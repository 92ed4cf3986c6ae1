import { plural } from './text';

/** The first seconds go on warming up, and a shorter wait needs no forecast. */
const [WATCHED_MS, WORTH_TELLING_MS] = [3000, 5000];
const SAMPLE_MS = 1000;

/** Forecasts when long work will end, from its pace over the last two thirds of its time. */
export class TimeLeft {
  private samples: { readonly share: number; readonly at: number }[] = [];
  private began = 0;

  /** `share` runs from 0 to 1, and starts a new forecast if it falls. Undefined while there is nothing to say. */
  after(share: number, now: number): string | undefined {
    const last = this.samples.at(-1);
    if (!last || share < last.share) [this.samples, this.began] = [[{ share, at: now }], now];
    else if (now - last.at >= SAMPLE_MS) this.samples.push({ share, at: now });
    const watched = now - this.began;
    while (this.samples.length > 1 && this.samples[1].at <= this.began + watched / 3) this.samples.shift();
    const [from] = this.samples;
    if (watched < WATCHED_MS || share <= from.share) return undefined;
    const left = ((1 - share) * (now - from.at)) / (share - from.share);
    return left < WORTH_TELLING_MS ? undefined : `about ${roughly(left / 1000)} left`;
  }

  forget(): void {
    this.samples = [];
  }
}

function roughly(seconds: number): string {
  if (seconds < 55) return plural(Math.round(seconds / 10) * 10, 'second');
  const minutes = seconds / 60;
  if (minutes < 90) return plural(minutes < 15 ? Math.round(minutes) : Math.round(minutes / 5) * 5, 'minute');
  return plural(Math.round(minutes / 60), 'hour');
}
