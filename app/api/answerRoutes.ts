import { z } from 'zod';
import type { AnswerRoutes } from '../../shared/api/protocol';
import { ANSWER_KEY } from '../disk/answerStore';
import { jsonObject } from '../disk/userData';
import { inBatches } from '../workspace/inBatches';
import { route, type Route } from './route';

const key = z.string().regex(ANSWER_KEY);

export const ANSWER_ROUTES: { readonly [Name in keyof AnswerRoutes]: Route<AnswerRoutes[Name]['output']> } = {
  answers: route(z.object({ levels: z.array(z.array(key)) }), ({ answers }, { levels }) =>
    inBatches(levels, async (keys) => {
      for (const one of keys) {
        const answer = await answers.read(one);
        if (answer) return answer;
      }
      return null;
    }),
  ),
  keepAnswers: route(z.object({ answers: z.record(key, jsonObject) }), async ({ answers }, input) => {
    for (const [one, answer] of Object.entries(input.answers)) await answers.write(one, answer);
    return null;
  }),
};
