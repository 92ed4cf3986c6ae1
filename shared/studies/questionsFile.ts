import { describeIssues, z } from '../base/validation';
import { formatSchema, newerFormatProblem } from '../level/format';
import { normalise } from '../level/normalise';
import { parseObject } from '../level/parseJson';
import { shapeOf } from '../level/shape';
import { typosIn } from '../level/typos';
import {
  MAX_QUESTIONS,
  questionListError,
  questionSchema,
  repeatedIdProblem,
  type Question,
} from '../level/questions';

const fileSchema = z.object({
  format: formatSchema,
  questions: z.array(questionSchema.partial({ id: true }), questionListError).max(MAX_QUESTIONS),
});

type ReadQuestions =
  | { readonly questions: Question[]; readonly warnings: readonly string[]; readonly problem?: undefined }
  | { readonly problem: string };

export function readQuestions(text: string): ReadQuestions {
  const parsed = parseObject(text);
  if (parsed.problem !== undefined) return { problem: parsed.problem };
  const shape = shapeOf(fileSchema);
  const document = normalise(parsed.value, shape);
  const newer = newerFormatProblem(document);
  if (newer !== undefined) return { problem: newer };
  const warnings = [...typosIn(document, shape, [])].map(({ message }) => message);
  const { data, error } = fileSchema.safeParse(document);
  if (error) return { problem: [describeIssues(document, error.issues)[0].message, ...warnings].join(' ') };
  const problem = repeatedIdProblem(data.questions);
  if (problem !== undefined) return { problem };
  const ids = data.questions.flatMap(({ id }) => id ?? []);
  const questions = data.questions.map(({ id, ...question }) => {
    if (id === undefined) ids.push((id = freeQuestionId(ids)));
    return { id, ...question };
  });
  return { questions, warnings };
}

export function freeQuestionId(taken: readonly string[]): string {
  let number = 1;
  while (taken.includes(`question_${number}`)) number++;
  return `question_${number}`;
}
