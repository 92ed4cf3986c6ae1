import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sameJson } from '../../../../shared/base/json';
import { DEFAULT_QUESTIONS, MAX_QUESTIONS, SCALE, type Question } from '../../../../shared/level/questions';
import { freeQuestionId } from '../../../../shared/studies/questionsFile';
import { Choice } from '../../../ui/controls/Choice';
import { IconButton } from '../../../ui/controls/IconButton';

const KINDS = [
  { value: 'scale', label: `${SCALE.min} to ${SCALE.max}` },
  { value: 'text', label: 'Text' },
];

interface QuestionsEditorProps {
  readonly questions: readonly Question[];
  readonly onChange: (questions: readonly Question[]) => void;
}

export function QuestionsEditor({ questions, onChange }: QuestionsEditorProps): ReactNode {
  const [undo, setUndo] = useState<Record<'from' | 'to', readonly Question[]>>();
  const drop = (rest: readonly Question[]): void => {
    setUndo({ from: rest, to: questions });
    onChange(rest);
  };
  const add = (): void =>
    onChange([...questions, { id: freeQuestionId(questions.map(({ id }) => id)), kind: 'text', text: '' }]);
  return (
    <>
      <div className="row">
        <h3 className="grow">Closing questions</h3>
        {undo?.from === questions && (
          <button type="button" className="link" onClick={() => onChange(undo.to)}>
            Undo
          </button>
        )}
        {!sameJson(questions, DEFAULT_QUESTIONS) && (
          <button type="button" className="button quiet" onClick={() => drop(DEFAULT_QUESTIONS)}>
            Use the usual ones
          </button>
        )}
        <button type="button" className="button" disabled={questions.length >= MAX_QUESTIONS} onClick={add}>
          <Plus /> Add a question
        </button>
      </div>
      <ol className="study-dialog-questions" aria-label="Closing questions">
        {questions.map((question, i) => {
          const name = `Question ${i + 1}`;
          const change = (fields: Partial<Question>): void =>
            onChange(questions.with(i, { ...question, ...fields }));
          const words = (field: 'text' | 'low' | 'high', label: string, placeholder: string): ReactNode => (
            <input
              className="input"
              dir="auto"
              aria-label={label}
              placeholder={placeholder}
              autoFocus={field === 'text' && question.text === ''}
              value={question[field] ?? ''}
              onChange={({ target }) => change({ [field]: target.value })}
            />
          );
          return (
            <li key={question.id}>
              {words('text', name, 'What to ask')}
              <Choice
                label={`${name}: kind of answer`}
                value={question.kind}
                options={KINDS}
                onChange={(kind) => change({ kind: kind as Question['kind'] })}
              />
              {question.kind === 'scale' &&
                words('low', `${name}: what ${SCALE.min} means`, `${SCALE.min} means`)}
              {question.kind === 'scale' &&
                words('high', `${name}: what ${SCALE.max} means`, `${SCALE.max} means`)}
              <span className="row">
                <IconButton
                  icon={ArrowUp}
                  label={`Move question ${i + 1} up`}
                  disabled={i === 0}
                  onClick={() => onChange(questions.with(i - 1, question).with(i, questions[i - 1]))}
                />
                <IconButton
                  icon={Trash2}
                  label={`Remove question ${i + 1}`}
                  onClick={() => drop(questions.toSpliced(i, 1))}
                />
              </span>
            </li>
          );
        })}
        {questions.length === 0 && <p className="soft">Testers will be asked nothing.</p>}
      </ol>
    </>
  );
}
