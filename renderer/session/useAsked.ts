import { keepPreviousData, QueryClient, skipToken, useQuery } from '@tanstack/react-query';
import { useId } from 'react';
import { messageOf } from '../../shared/base/text';
import { perSession, useSession } from './session';

/** Answers come from workers and the local handler, so neither the network nor the window's focus bears on them. */
const queryClient = perSession(
  () =>
    new QueryClient({
      defaultOptions: {
        queries: {
          networkMode: 'always',
          retry: false,
          refetchOnWindowFocus: false,
          staleTime: Infinity,
          gcTime: 0,
          structuralSharing: false,
        },
      },
    }),
);

/** Drafts and runs never change in place, and are too large to hash, so a number stands for each in a key. */
const keyMaker = perSession(() => {
  const numbers = new WeakMap<object, number>();
  let count = 0;
  return (input: unknown): unknown => {
    if (typeof input !== 'object' || input === null) return input;
    if (!numbers.has(input)) numbers.set(input, ++count);
    return [numbers.get(input)];
  };
});

export interface Asked<T> {
  readonly value?: T;
  readonly problem?: string;
  /** There is no answer for the present inputs yet. */
  readonly outdated: boolean;
}

/**
 * Asks again whenever one of `inputs` changes its identity, and aborts the question before. With no `ask`, nothing is
 * asked. With `keepLast`, the last answer stays until the next arrives.
 */
export function useAsked<T>(
  inputs: readonly unknown[],
  ask: ((signal: AbortSignal) => Promise<T>) | undefined,
  { keepLast = false } = {},
): Asked<T> {
  const session = useSession();
  const asker = useId();
  const { data, isPlaceholderData } = useQuery<Omit<Asked<T>, 'outdated'>>(
    {
      queryKey: [asker, ask !== undefined, ...inputs.map(keyMaker(session))],
      queryFn: ask
        ? ({ signal }) =>
            ask(signal).then(
              (value) => ({ value }),
              (error: unknown) => ({ problem: messageOf(error) }),
            )
        : skipToken,
      placeholderData: keepLast ? keepPreviousData : undefined,
    },
    queryClient(session),
  );
  return { ...data, outdated: !data || isPlaceholderData };
}

/** Empty until `load` has answered for this very subject. */
export function useLoaded<Subject, T>(
  subject: Subject | undefined,
  load: (subject: Subject) => Promise<T>,
): Asked<T> {
  return useAsked([subject], subject === undefined ? undefined : () => load(subject));
}
