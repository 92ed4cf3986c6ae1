import { oneOf, z } from '../base/validation';

export const SCALE = { min: 1, max: 10 } as const;
export const MAX_QUESTIONS = 30;
export const MAX_ANSWER_LENGTH = 2000;

const words = z.string({ error: 'text in quotes, not blank' }).regex(/\S/);
const caption = z.string({ error: 'text in quotes' }).optional();

export const questionSchema = z.object(
  {
    id: words.describe('What its answers are called in the results.'),
    kind: oneOf(['scale', 'text']),
    text: words,
    low: caption.describe('What the low end of a scale means.'),
    high: caption.describe('What the high end of a scale means.'),
  },
  { error: 'a question such as { "id": "fun", "kind": "scale", "text": "How much fun was it?" }' },
);

export type Question = z.output<typeof questionSchema>;

export const questionListError = { error: `a list of at most ${MAX_QUESTIONS} questions` };

export function repeatedIdProblem(questions: readonly { readonly id?: string }[]): string | undefined {
  const ids = questions.flatMap(({ id }) => id ?? []);
  const repeated = ids.find((id, i) => ids.indexOf(id) < i);
  return repeated && `Two questions have the "id" "${repeated}"; each must have its own.`;
}

/** By question id. A question that was passed over has no entry. */
export const answersSchema = z.record(z.string(), z.union([z.number(), z.string()]));
export type Answers = z.output<typeof answersSchema>;

const difficulty = { kind: 'scale', low: 'Very easy', high: 'Very hard' } as const;
const skill = { kind: 'scale', low: 'Very badly', high: 'Very well' } as const;

export const DEFAULT_QUESTIONS: readonly Question[] = [
  {
    id: 'own_skill',
    kind: 'scale',
    text: 'How good are you at games like this?',
    low: 'Beginner',
    high: 'Expert',
  },
  { id: 'difficulty_early', text: 'How hard were the first levels?', ...difficulty },
  { id: 'skill_early', text: 'How well did you play at first?', ...skill },
  { id: 'difficulty_end', text: 'How hard were the last levels?', ...difficulty },
  { id: 'skill_end', text: 'How well did you play at the end?', ...skill },
  { id: 'what_changed', kind: 'text', text: 'What changed as you played, if anything?' },
  { id: 'pattern', kind: 'text', text: 'Did you notice a pattern? What was it?' },
];
