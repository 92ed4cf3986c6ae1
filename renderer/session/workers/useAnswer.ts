import { delay } from 'es-toolkit';
import { useRef } from 'react';
import { useAsked } from '../useAsked';
import type { RulesPort } from './rulesPort';

/** A query cannot be cancelled, so none is sent for a draft that the next edit replaces within this time. */
const QUIET_MS = 200;

interface Answered<Answer> {
  readonly port: RulesPort;
  readonly answer?: Answer;
}

/**
 * The answer to one of the game's queries, and the port that gave it. The last answer stays, marked
 * outdated, until the next arrives. With no port, nothing is asked.
 */
export function useAnswer<Answer>(
  port: RulesPort | undefined,
  name: string,
  input: unknown,
): Partial<Answered<Answer>> & { outdated: boolean } {
  const lastAsked = useRef<RulesPort>(undefined);
  const { value, outdated } = useAsked<Answered<Answer>>(
    [port, name, JSON.stringify(input)],
    port &&
      (async (signal) => {
        if (lastAsked.current && lastAsked.current !== port) await delay(QUIET_MS, { signal });
        lastAsked.current = port;
        return { port, answer: await port.query<Answer>(name, input).catch(() => undefined) };
      }),
    { keepLast: true },
  );
  return { ...value, outdated };
}
