import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCount, percent, plural } from '../../../shared/base/text';
import type { Game } from '../../../shared/core/game';
import { describeAim, type Generated } from '../../../shared/generate/request';
import { Thumbnail } from '../../games/Thumbnail';
import { titleOf, type EditableEntry } from '../../session/documents/entry';
import { useSession } from '../../session/session';
import { closeDialog } from '../../session/view';
import { keep, stopGenerating, useGallery, type Kept } from './generating';

const PICTURE = 168;

export function Gallery({ entry }: { readonly entry: EditableEntry }): ReactNode {
  const session = useSession();
  const { asked, phase, generation, kept } = useGallery();
  const { levels: found = [], settled = 0 } = generation ?? {};
  // The others may yet change places, and no card must move from under the pointer.
  const levels = phase === 'searching' ? found.slice(0, settled) : found;
  const places = phase === 'searching' ? asked!.count - levels.length : 0;
  const unkept = levels.filter(({ fingerprint }) => !kept[fingerprint]);
  return (
    <>
      <SearchState />
      <div className="gallery">
        {phase === 'idle' && (
          <p className="gallery-welcome soft">
            New levels appear here. Each keeps the board, the outer wall and whatever you freeze, and none is
            a twin of another level. Nothing is saved until you keep it.
          </p>
        )}
        <ol aria-label="Generated levels">
          {levels.map((level, i) => (
            <Card
              key={level.fingerprint}
              game={entry.game}
              level={level}
              number={i + 1}
              kept={kept[level.fingerprint]}
            />
          ))}
          {Array.from({ length: places }, (_, i) => (
            <li key={i} className="gallery-place" aria-hidden />
          ))}
        </ol>
      </div>
      <footer className="gallery-footer">
        <p className="grow small soft">The levels that you keep follow “{titleOf(entry)}” in its campaign.</p>
        <button
          type="button"
          className="button"
          disabled={unkept.length === 0}
          onClick={() => void keep(session, unkept)}
        >
          Keep all
        </button>
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Close
        </button>
      </footer>
    </>
  );
}

function SearchState(): ReactNode {
  const session = useSession();
  const { asked, phase, generation, failure } = useGallery();
  if (!asked) return null;
  const { levels = [], tried = 0, twins = 0, end } = generation ?? {};
  const found = `${formatCount(levels.length)} of ${plural(asked.count, 'level')} ${describeAim(asked.aim)}`;
  const dropped = twins > 0 ? `, ${plural(twins, 'twin')} dropped` : '';
  const effort = tried > 0 ? ` ${plural(tried, 'draft')} tried${dropped}.` : '';
  const ending =
    end === 'barren'
      ? `Found only ${found}, and nothing new for a long time. Widen the goal, or freeze less.`
      : `${end ? 'Found' : 'Stopped at'} ${found}.${effort}`;
  const text = { idle: '', searching: `Searching: ${found}.${effort}`, done: ending, failed: failure }[phase];
  const share = Math.floor((100 * levels.length) / asked.count);
  return (
    <div className="row gallery-state" role="status" aria-label="Generator" aria-busy={phase === 'searching'}>
      <span className={phase === 'failed' || end === 'barren' ? 'grow warn' : 'grow'}>{text}</span>
      {phase === 'searching' && (
        <>
          <div className="meter" role="progressbar" aria-label="Levels found" aria-valuenow={share}>
            <i style={{ width: `${share}%` }} />
          </div>
          <button type="button" className="button" onClick={() => stopGenerating(session)}>
            Stop
          </button>
        </>
      )}
    </div>
  );
}

interface CardProps {
  readonly game: Game;
  readonly level: Generated;
  readonly number: number;
  readonly kept: Kept | undefined;
}

function Card({ game, level, number, kept }: CardProps): ReactNode {
  const session = useSession();
  const { document, metrics, findings, result } = level;
  return (
    <li data-kept={kept !== undefined}>
      <Thumbnail game={game} document={document} width={PICTURE} height={PICTURE} label={`Level ${number}`} />
      <div className="grow">
        <b>{game.headline(metrics)}</b>
        {result && (
          <p>
            <span className="soft">{result.label}</span> {percent(result.rate)}
          </p>
        )}
        {findings.map(({ title }, i) => (
          <p key={i} className="warn">
            {title}
          </p>
        ))}
      </div>
      {kept ? (
        <p className="gallery-kept good">
          <Check /> {kept.id === null ? 'Keeping…' : `Kept as “${kept.name}”`}
        </p>
      ) : (
        <button
          type="button"
          className="button"
          aria-label={`Keep level ${number}`}
          onClick={() => void keep(session, [level])}
        >
          Keep
        </button>
      )}
    </li>
  );
}
