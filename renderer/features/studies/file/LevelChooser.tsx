import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { titleOf, type Entry } from '../../../session/documents/entry';
import type { Section } from '../../../session/documents/libraryOrder';

export interface GameShelf {
  readonly id: string;
  readonly title: string;
  readonly sections: readonly Section[];
}

interface Choosing {
  readonly chosen: ReadonlySet<number>;
  readonly onChoose: (entries: readonly Entry[], on: boolean) => void;
}

export function LevelChooser({
  shelves,
  ...choosing
}: Choosing & { readonly shelves: readonly GameShelf[] }): ReactNode {
  return (
    <div className="study-dialog-levels" role="group" aria-label="Levels">
      {shelves.map(({ id, title, sections }) => (
        <Group key={id} title={title} entries={sections.flatMap(({ entries }) => entries)} {...choosing}>
          {sections.map(({ key, title: chapter, entries }) => (
            <Group key={key} title={chapter} entries={entries} {...choosing}>
              {entries.map((entry) => (
                <div key={entry.id} className="study-dialog-row">
                  <Check title={titleOf(entry)} entries={[entry]} {...choosing} />
                </div>
              ))}
            </Group>
          ))}
        </Group>
      ))}
    </div>
  );
}

interface GroupProps extends Choosing {
  readonly title: string;
  readonly entries: readonly Entry[];
}

function countChosen({ entries, chosen }: GroupProps): number {
  return entries.filter(({ id }) => chosen.has(id)).length;
}

function Group({ children, ...group }: GroupProps & { readonly children: ReactNode }): ReactNode {
  const count = countChosen(group);
  const [open, setOpen] = useState(count > 0);
  return (
    <div className="study-dialog-group">
      <div className="study-dialog-row">
        <button
          type="button"
          className="icon-button"
          aria-label={`Levels of ${group.title}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <ChevronRight />
        </button>
        <Check {...group} />
        <span className="small soft figure">
          {count} of {group.entries.length}
        </span>
      </div>
      {open && children}
    </div>
  );
}

function Check(props: GroupProps): ReactNode {
  const { title, entries, onChoose } = props;
  const count = countChosen(props);
  const isAll = count === entries.length;
  return (
    <label className="row grow">
      <input
        type="checkbox"
        ref={(box) => void (box && (box.indeterminate = count > 0 && !isAll))}
        checked={isAll}
        onChange={() => onChoose(entries, !isAll)}
      />
      <span className="clip">{title}</span>
    </label>
  );
}
