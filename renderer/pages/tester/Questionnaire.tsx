import { useId, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { MAX_ANSWER_LENGTH, SCALE, type Question } from '../../../shared/level/questions';
import { Button, Page } from './Page';
import type { Session } from './session';

const MARKS = Array.from({ length: SCALE.max - SCALE.min + 1 }, (_, i) => SCALE.min + i);

export function Questionnaire({ session }: { readonly session: Session }): ReactNode {
  const answers = useStore(session.store, (state) => state.answers);
  const done = (
    <Button look="leading" onClick={session.sendAnswers}>
      Done
    </Button>
  );
  return (
    <Page title="How was it?" actions={done}>
      <p>Leave out any question that you would rather not answer.</p>
      {session.bundle.questions.map((question) => {
        const Asked = question.kind === 'scale' ? Scale : Words;
        return (
          <Asked
            key={question.id}
            question={question}
            answer={Object.hasOwn(answers, question.id) ? answers[question.id] : ''}
            onAnswer={(answer) => session.setAnswer(question.id, answer)}
          />
        );
      })}
    </Page>
  );
}

interface AskedProps {
  readonly question: Question;
  readonly answer: number | string;
  readonly onAnswer: (answer: number | string) => void;
}

function Scale({ question: { text, low, high }, answer, onAnswer }: AskedProps): ReactNode {
  const name = useId();
  const scale = useRef<HTMLDivElement>(null);
  const clear = (): void => {
    // The button goes with the score, so the focus moves to the scale.
    scale.current?.querySelector('input')?.focus();
    onAnswer('');
  };
  return (
    <fieldset className="tester-question" aria-describedby={`${name}-ends`}>
      <legend dir="auto">{text}</legend>
      <div ref={scale} className="tester-scale">
        {MARKS.map((mark) => (
          <label key={mark}>
            <input type="radio" name={name} checked={answer === mark} onChange={() => onAnswer(mark)} />
            {mark}
          </label>
        ))}
      </div>
      <p id={`${name}-ends`} className="tester-ends">
        <span>{low && `${SCALE.min} = ${low}`}</span>
        <span>{high && `${SCALE.max} = ${high}`}</span>
      </p>
      <button
        type="button"
        className="tester-link tester-clear"
        aria-label={`Clear my score for “${text}”`}
        disabled={answer === ''}
        onClick={clear}
      >
        Clear my score
      </button>
    </fieldset>
  );
}

function Words({ question, answer, onAnswer }: AskedProps): ReactNode {
  return (
    <label className="tester-question">
      <span dir="auto">{question.text}</span>
      <textarea
        className="tester-input"
        rows={3}
        dir="auto"
        maxLength={MAX_ANSWER_LENGTH}
        value={answer}
        onChange={({ target }) => onAnswer(target.value)}
      />
    </label>
  );
}
