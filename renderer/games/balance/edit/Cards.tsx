import { Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { isObject, sameJson, type Json, type JsonObject } from '../../../../shared/base/json';
import { capitalise } from '../../../../shared/base/text';
import { MAX_CARDS } from '../../../../shared/games/balance/level';
import { Flyout } from '../../../ui/controls/Flyout';
import { edit, editField } from '../../../session/documents/editing';
import { useLit } from '../../../session/view';
import type { DraftProps } from '../../../board/gameUi';
import { colorOf, listAt, piecesOf } from '../../../../shared/games/balance/draft';
import { ColorChoice, PieceIcon } from './PieceIcon';
import { withOptional } from '../../../../shared/games/balance/draftSteps';
import { useSession } from '../../../session/session';

/** Every rule that a card can state, with its words. */
const RULES: readonly (readonly [fields: JsonObject, words: string])[] = [
  [{ kind: 'side', side: 'left' }, 'only on the left'],
  [{ kind: 'side', side: 'right' }, 'only on the right'],
  ...[1, 2, 3].map((distance) => [{ kind: 'distance', distance }, `only at distance ${distance}`] as const),
  [{ kind: 'together' }, 'all on one arm'],
  [{ kind: 'apart' }, 'each on its own arm'],
];

function ruleOf(card: Json): (typeof RULES)[number] | undefined {
  return RULES.find(([fields]) => isObject(card) && sameJson({ ...card, ...fields }, card));
}

export function describeCard(card: Json): string {
  return `${capitalise(colorOf(card))} ${ruleOf(card)?.[1] ?? 'with no rule'}`;
}

/** The new card is about a colour that is in the tray and, if possible, has no card yet. */
function withCardAdded(draft: JsonObject): JsonObject {
  const cards = listAt(draft, 'cards');
  const colors = piecesOf(draft).map(({ color }) => color);
  const color = colors.find((one) => !cards.map(colorOf).includes(one)) ?? colorOf(undefined);
  return { ...draft, cards: [...cards, { kind: 'side', color, side: 'left' }] };
}

export function Cards({ document }: DraftProps): ReactNode {
  const session = useSession();
  const cards = listAt(document, 'cards');
  return (
    <section className="rule-cards" aria-label="Rule cards">
      {cards.map((card, index) => (
        <RuleCard key={index} card={card} index={index} />
      ))}
      {cards.length < MAX_CARDS && (
        <button
          type="button"
          className="rule-card dashed"
          aria-label="Add a rule card"
          onClick={() => edit(session, 'Add card', withCardAdded)}
        >
          <Plus /> Rule card
        </button>
      )}
    </section>
  );
}

function RuleCard({ card, index }: { readonly card: Json; readonly index: number }): ReactNode {
  const session = useSession();
  const [color, rule] = [colorOf(card), ruleOf(card)];
  const { side, distance, ...kept } = isObject(card) ? card : {};
  const change = (fields: JsonObject): void =>
    editField(session, 'Change card', ['cards', index], { ...kept, color, ...rule?.[0], ...fields });
  const setRule = (fields: JsonObject): void =>
    editField(session, 'Change card', ['cards', index], { ...kept, color, ...fields });
  const remove = (): void =>
    edit(session, 'Remove card', (draft) =>
      withOptional(draft, ['cards'], listAt(draft, 'cards').toSpliced(index, 1)),
    );
  const face = (
    <button
      type="button"
      className={`rule-card ${useLit(['cards', index]) ? 'lit' : ''}`}
      aria-label={`Card ${index + 1}: ${describeCard(card)}`}
    >
      <PieceIcon color={color} />
      <span>{describeCard(card)}</span>
    </button>
  );
  return (
    <Flyout label={`Card ${index + 1}`} trigger={face} side="right">
      <ColorChoice color={color} onChoose={(one) => change({ color: one })} />
      <div className="stack" role="radiogroup" aria-label="Rule">
        {RULES.map((one) => (
          <label key={one[1]} className="toggle">
            <input
              type="radio"
              name={`rule ${index}`}
              checked={one === rule}
              onChange={() => setRule(one[0])}
            />
            {capitalise(one[1])}
          </label>
        ))}
      </div>
      <button type="button" className="button danger" onClick={remove}>
        Remove this card
      </button>
    </Flyout>
  );
}
