import { ChevronDown, ChevronRight, Ellipsis } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import { Dropdown } from '../../session/actions/MenuItems';
import { canMoveTo, moveChapter, moveLevels, removeChapter } from './arranging';
import { select, useSelection } from '../../session/selection';
import { selectShelf, type ShelfSection } from '../../session/documents/shelf';
import { showDialog } from '../../session/view';
import { useWorkspace } from '../../session/documents/workspace';
import type { Line } from './lines';
import { useSession } from '../../session/session';

interface ChapterHeadingProps {
  readonly line: Extract<Line, { kind: 'heading' }>;
  readonly onToggle: () => void;
}

export function ChapterHeading({ line: { section, count, open }, onToggle }: ChapterHeadingProps): ReactNode {
  const session = useSession();
  const { title, folder, chapter, ids, problem } = section;
  const chapters = useWorkspace(
    ({ campaigns }) => campaigns.find((campaign) => campaign.folder === folder)?.chapters.length ?? 0,
  );
  const seen = { index: chapter ?? 0, name: title };
  const item = (label: string, run: () => unknown, enabled = true): ReactNode => (
    <DropdownMenu.Item className="menu-item" disabled={!enabled} onSelect={run}>
      {label}
    </DropdownMenu.Item>
  );
  return (
    <>
      <h2 className="chapter-heading">
        <button type="button" className="fold" aria-expanded={open} onClick={onToggle}>
          {open ? <ChevronDown /> : <ChevronRight />}
          <span className="grow clip">{title}</span>
          <span className="count">{count}</span>
        </button>
        <Dropdown
          trigger={
            <button type="button" className="icon-button" aria-label={`Actions for ${title}`}>
              <Ellipsis />
            </button>
          }
        >
          {item('Select its levels', () => select(session, ids), ids.length > 0)}
          {item('New chapter…', () => showDialog(session, { kind: 'chapter', folder }), !problem)}
          {chapter !== undefined && (
            <>
              <MoveHere section={section} />
              {item('Rename chapter…', () =>
                showDialog(session, { kind: 'chapter', folder, renaming: seen }),
              )}
              {item('Move chapter up', () => moveChapter(session, folder, seen, -1), chapter > 0)}
              {item('Move chapter down', () => moveChapter(session, folder, seen, 1), chapter < chapters - 1)}
              {item(
                'Remove chapter, keep its levels',
                () => removeChapter(session, folder, seen),
                chapters > 1,
              )}
            </>
          )}
        </Dropdown>
      </h2>
      {problem && (
        <p className="library-problem">The campaign cannot be read, so its levels are unsorted. {problem}</p>
      )}
    </>
  );
}

function MoveHere({ section }: { readonly section: ShelfSection }): ReactNode {
  const session = useSession();
  const selected = useSelection(({ ids }) => ids);
  const openId = useWorkspace((state) => state.openId);
  const shelf = useWorkspace((state) => selectShelf(session, state));
  const moving = shelf.flatMap(({ ids }) =>
    ids.filter((id) => (selected.size > 0 ? selected.has(id) : id === openId)),
  );
  return (
    <DropdownMenu.Item
      className="menu-item"
      disabled={moving.every((id) => section.ids.includes(id)) || !canMoveTo(session, moving, section)}
      onSelect={() => void moveLevels(session, moving, section)}
    >
      Move the {selected.size > 0 ? 'selection' : 'open level'} here
    </DropdownMenu.Item>
  );
}
