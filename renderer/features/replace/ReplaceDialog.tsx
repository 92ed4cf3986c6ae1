import './replace.css';
import { ArrowRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { sameJson } from '../../../shared/base/json';
import { brushLetter, gridStore } from '../../board/grid/gridState';
import type { Replaceables } from '../../board/replacing';
import { uiOf } from '../../games/registry';
import { Thumbnail } from '../../games/Thumbnail';
import { edit } from '../../session/documents/editing';
import { isEditable, type EditableEntry } from '../../session/documents/entry';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { useSession, type Session } from '../../session/session';
import { closeDialog } from '../../session/view';
import { Choice } from '../../ui/controls/Choice';
import { Field } from '../../ui/controls/Field';
import { Toggle } from '../../ui/controls/Toggle';
import { Modal } from '../../ui/Modal';
import { replaced, stepName, type Wish } from './replacing';

const PICTURE = { width: 210, height: 170 };

function choosing(group: Replaceables, from: string): Pick<Wish, 'group' | 'from' | 'to'> {
  return { group, from, to: group.entries.find(({ key }) => key !== from)!.key };
}

/** It starts from what is on the brush, and in the selection if there is one. */
function firstWish(session: Session, { game }: EditableEntry): Wish {
  const groups = uiOf(game).replaceables;
  const tools = gridStore(session).getState();
  const letter = game.grid && brushLetter(game.grid, tools);
  const held = [groups.at(tools.layer), ...groups].find((one) =>
    one?.entries.some(({ key }) => key === letter),
  );
  const within = game.grid ? tools.selection : null;
  return {
    ...(held ? choosing(held, letter!) : choosing(groups[0], groups[0].entries[0].key)),
    ...{ swaps: false, within, elsewhere: !within },
  };
}

export function ReplaceDialog(): ReactNode {
  const entry = useWorkspace(selectOpen);
  const groups = isEditable(entry) ? uiOf(entry.game).replaceables : [];
  return (
    <Modal title="Replace or swap">
      {isEditable(entry) && groups.length > 0 ? (
        <Form entry={entry} groups={groups} />
      ) : (
        <p>No level is open.</p>
      )}
    </Modal>
  );
}

interface FormProps {
  readonly entry: EditableEntry;
  readonly groups: readonly Replaceables[];
}

function Form({ entry, groups }: FormProps): ReactNode {
  const session = useSession();
  const [first] = useState(() => firstWish(session, entry));
  const [wish, setWish] = useState(first);
  const { game, draft } = entry;
  const { group, from, to, swaps, within, elsewhere } = wish;
  const change = (part: Partial<Wish>): void => setWish({ ...wish, ...part });
  const outcome = replaced(draft, wish);
  const after = typeof outcome === 'string' || sameJson(outcome, draft) ? undefined : outcome;
  const all = groups.flatMap((one) => one.entries.map(({ key, label }) => ({ group: one, key, label })));
  return (
    <form
      className="stack replace"
      onSubmit={(event) => {
        event.preventDefault();
        closeDialog(session);
        if (after) edit(session, stepName(wish), () => after);
      }}
    >
      <div className="replace-pair">
        <Field label={swaps ? 'Swap' : 'Replace'}>
          <Choice
            label={swaps ? 'Swap' : 'Replace'}
            value={String(all.findIndex((one) => one.group === group && one.key === from))}
            options={all.map((one, i) => ({
              value: String(i),
              label: one.label,
              group: groups.length > 1 ? one.group.label : undefined,
            }))}
            onChange={(value) => {
              const chosen = all[Number(value)];
              const keepsOther = chosen.group === group && chosen.key !== to;
              change(keepsOther ? { from: chosen.key } : choosing(chosen.group, chosen.key));
            }}
          />
        </Field>
        <span />
        <Field label="With">
          <Choice
            label="With"
            value={to}
            options={group.entries.flatMap(({ key, label }) => (key === from ? [] : { value: key, label }))}
            onChange={(key) => change({ to: key })}
          />
        </Field>
        <Thumbnail {...PICTURE} game={game} document={draft} label="The level now" />
        <ArrowRight className="soft" />
        <Thumbnail {...PICTURE} game={game} document={after ?? draft} label="The level afterwards" />
      </div>
      <Toggle label="Swap the two" on={swaps} onChange={(on) => change({ swaps: on })} />
      {first.within && (
        <Toggle
          label="Only in the selection"
          on={within !== null}
          onChange={(on) => change({ within: on ? first.within : null, elsewhere: !on })}
        />
      )}
      {group.elsewhere && (
        <Toggle
          label={`Also change ${group.elsewhere.label}`}
          on={elsewhere}
          onChange={(on) => change({ elsewhere: on })}
        />
      )}
      <footer>
        <p className="grow soft" role="status">
          {!after && (typeof outcome === 'string' ? outcome : 'This would change nothing.')}
        </p>
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Cancel
        </button>
        <button type="submit" className="button primary" disabled={!after}>
          {swaps ? 'Swap' : 'Replace'}
        </button>
      </footer>
    </form>
  );
}
