import { uniqBy } from 'es-toolkit';
import type { ReactNode } from 'react';
import type { AskedTile } from '../../../shared/api/formatProtocol';
import { formatCount, plural } from '../../../shared/base/text';
import { textLegendOf, type TileAnswers } from '../../../shared/codecs/match';
import { Pieces } from '../../../shared/core/pieces';
import { Choice } from '../../ui/controls/Choice';
import type { Preview } from './adding';

/** The commonest come first. Answering one lets the next in. */
const MOST_ASKED = 60;
const SIDE = 40;

interface Props {
  readonly preview: Preview;
  readonly answers: TileAnswers;
  readonly onAnswer: (answers: TileAnswers) => void;
}

export function TileQuestions({ preview: { tiles, images, drawnAs }, answers, onAnswer }: Props): ReactNode {
  const pieces = new Pieces(drawnAs);
  const options = [
    { value: '[]', label: 'Nothing: leave it out' },
    ...pieces.all.map((piece) => ({
      value: JSON.stringify([pieces.nameOf(piece)]),
      label: piece.label,
      group:
        piece.layer === undefined
          ? 'Objects'
          : drawnAs.grid?.legend
            ? undefined
            : pieces.layers[piece.layer].label,
    })),
    // Tilesets often have one picture for two pieces, such as a crate on a goal.
    ...Object.values(textLegendOf(drawnAs) ?? {})
      .map((names) => pieces.allNamed(names) ?? [])
      .filter(({ length }) => length > 1)
      .map((together) => ({
        value: JSON.stringify(together.map((piece) => pieces.nameOf(piece))),
        label: together.map(({ label }) => label).join(' and '),
        group: 'Together',
      })),
  ];
  const all = tiles
    .map((tile) => ({ ...tile, answer: Object.hasOwn(answers, tile.key) ? answers[tile.key] : tile.answer }))
    .sort((a, b) => b.count - a.count);
  const open = all.filter(({ answer }) => !answer);
  const shown = open.length > MOST_ASKED ? all.slice(0, all.indexOf(open[MOST_ASKED])) : all;
  return (
    <section className="stack" aria-label="Tiles with no piece">
      <div className="row">
        <p className="grow">
          <strong>
            {open.length > 0
              ? `What ${open.length === 1 ? 'is this tile' : `are these ${formatCount(open.length)} tiles`}?`
              : 'Each tile has an answer.'}
          </strong>{' '}
          <span className="soft">Your answers are kept in the workspace for next time.</span>
        </p>
        {open.length > 1 && (
          <button
            type="button"
            className="button"
            onClick={() => onAnswer(Object.fromEntries(open.map(({ key }) => [key, []])))}
          >
            Leave the rest out
          </button>
        )}
      </div>
      <ul className="asked-tiles">
        {shown.map(({ key, label, count, answer, picture }) => (
          <li key={key} data-open={!answer}>
            <TilePicture picture={picture} images={images} />
            <span className="small clip" title={label}>
              <bdi>{label}</bdi> <span className="soft">· {plural(count, 'time')}</span>
            </span>
            <Choice
              label={`Piece for ${label}`}
              value={answer ? JSON.stringify(answer) : ''}
              otherwise={answer?.join(' and ')}
              options={uniqBy(options, ({ value }) => value)}
              onChange={(value) => onAnswer({ [key]: JSON.parse(value) as string[] })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function TilePicture({ picture, images }: Pick<AskedTile, 'picture'> & Pick<Preview, 'images'>): ReactNode {
  if (!picture || 'color' in picture)
    return (
      <span className="tile-picture soft" style={{ background: picture?.color }} aria-hidden>
        {!picture && '?'}
      </span>
    );
  const { image, x, y, width, height } = picture;
  const scale = SIDE / Math.max(width, height, 1);
  return (
    <span className="tile-picture">
      <span style={{ width: width * scale, height: height * scale }}>
        <img
          src={images[image]}
          alt=""
          style={{ transform: `scale(${scale}) translate(${-x}px, ${-y}px)` }}
        />
      </span>
    </span>
  );
}
