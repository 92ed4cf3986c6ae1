import { useEffect, useState } from 'react';
import type { RulesPort } from './rulesPort';

/** A query cannot be cancelled, so none is sent for a draft that the next edit replaces within this time. */
const QUIET_MS = 200;

interface Answered<Answer> {
  readonly port: RulesPort;
  readonly question: string;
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
  const [last, setLast] = useState<Answered<Answer>>();
  const question = JSON.stringify(input);
  const edited = last !== undefined && last.port !== port;
  const outdated = last?.port !== port || last?.question !== question;
  useEffect(() => {
    if (!outdated || !port) return undefined;
    let current = true;
    const keep = (answer?: Answer): void => {
      if (current) setLast({ port, question, answer });
    };
    const send = (): void => void port.query<Answer>(name, JSON.parse(question)).then(keep, () => keep());
    const timer = setTimeout(send, edited ? QUIET_MS : 0);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [port, name, question, edited, outdated]);
  return { ...last, outdated };
}
