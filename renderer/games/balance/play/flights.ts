import { easeInOut, swell } from '../../../board/play/motion/easing';
import type { Place } from './room';

export const HAND = 'hand';

const TO_HAND_SECONDS = 0.09;
const FROM_HAND_SECONDS = 0.16;
const THROWN_SECONDS = 0.42;
/** How high a thrown thing hops, as a share of the distance. */
const HOP = 0.25;

interface Flight {
  readonly home: string;
  readonly from: Place;
  readonly seconds: number;
  elapsed: number;
  now: Place;
}

/** Whenever a thing gets another home, it flies there from wherever it was last drawn. */
export class Flights {
  isMoving = false;

  private readonly flights = new Map<number, Flight>();
  private seconds = 0;

  /** Begins a frame, in which `follow` is then called once for each thing. */
  tick(seconds: number): void {
    this.seconds = seconds;
    this.isMoving = false;
  }

  /** `to` is where its home is at this moment, which may itself be swinging. */
  follow(thing: number, home: string, to: Place): { place: Place; flying: boolean } {
    let flight = this.flights.get(thing) ?? { home, from: to, seconds: 0, elapsed: 0, now: to };
    if (flight.home !== home) {
      const seconds =
        home === HAND ? TO_HAND_SECONDS : flight.home === HAND ? FROM_HAND_SECONDS : THROWN_SECONDS;
      flight = { home, from: flight.now, seconds, elapsed: 0, now: flight.now };
    }
    this.flights.set(thing, flight);
    flight.elapsed += this.seconds;
    const flying = flight.elapsed < flight.seconds;
    flight.now = flying ? onTheWay(flight, to) : to;
    this.isMoving ||= flying;
    return { place: flight.now, flying };
  }

  clear(): void {
    this.flights.clear();
  }
}

function onTheWay({ from, elapsed, seconds }: Flight, to: Place): Place {
  const progress = elapsed / seconds;
  const part = (key: keyof Place): number => from[key] + (to[key] - from[key]) * easeInOut(progress);
  const hop = seconds === THROWN_SECONDS ? HOP * Math.hypot(to.x - from.x, to.y - from.y) : 0;
  return { x: part('x'), y: part('y') - hop * swell(progress), scale: part('scale') };
}
