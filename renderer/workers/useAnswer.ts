import { useEffect, useState } from 'react';
import type { RulesPort } from './rulesPort';

/** A query cannot be cancelled, so none is sent for a draft that the next edit replaces within this time. */
const QUIET_MS = 200;

interface Answered<Answer> {
  readonly port: RulesPort;
  readonly question: string;
  readonly answer?: Answer;
}

/** The answer to one of the game's queries. The last one stays, marked outdated, until the next arrives. */
export function useAnswer<Answer>(
  port: RulesPort,
  name: string,
  input: unknown,
): { answer?: Answer; outdated: boolean } {
  const [last, setLast] = useState<Answered<Answer>>();
  const question = JSON.stringify(input);
  const first = last === undefined;
  const outdated = last?.port !== port || last.question !== question;
  useEffect(() => {
    if (!outdated) return undefined;
    let current = true;
    const keep = (answer?: Answer): void => {
      if (current) setLast({ port, question, answer });
    };
    const send = (): void => void port.query<Answer>(name, JSON.parse(question)).then(keep, () => keep());
    const timer = setTimeout(send, first ? 0 : QUIET_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  }, [port, name, question, first, outdated]);
  return { answer: last?.answer, outdated };
}
