import './user.css';
import { EMPTY } from '../../../shared/core/grid';
import { formatCount, plural } from '../../../shared/base/text';
import type { UserGame } from '../../../shared/userGames/userGame';
import { readGrid } from '../../board/grid/model';
import { gridSurface } from '../../board/grid/surface';
import { defineGameUi, type GameUi } from '../../board/gameUi';
import { Fields, settingsOf } from './Fields';
import { gridArt } from './gridArt';
import { looksOf } from './looks';
import { playView } from './play/playView';
import { Summary } from './Summary';

/** The editor's side of a user's game, made from its description alone. */
export function userUi(game: UserGame): GameUi {
  const { description } = game;
  const grid = game.grid!;
  const looks = looksOf(game);
  return defineGameUi(game, {
    surface: gridSurface(grid, gridArt(looks)),
    Strip: () => null,
    Fields: ({ document }) => <Fields game={description} document={document} />,
    Summary,
    Figures: () => null,
    play: playView(looks),
    viewAsLevel: ({ layers }) => layers,

    parts: () => [
      ...grid.layers.map(({ field, label }) => ({ label: `${label} layer`, path: [field] })),
      ...settingsOf({ ...description, knobs: {} }).map(({ path, field }) => ({ label: field.label, path })),
    ],

    describeContents(document) {
      const letters = readGrid(grid, document)?.cells.join('') ?? '';
      return plural(letters.replaceAll(EMPTY, '').length, 'piece');
    },

    describeField(field, document) {
      if (field !== 'knobs') return undefined;
      const values = Object(document.knobs) as Record<string, number | undefined>;
      return Object.entries(description.knobs)
        .map(([name, knob]) => `${knob.label} ${values[name] ?? knob.default}`)
        .join(', ');
    },

    describeHeatmap({ profiles }) {
      const lost = Object.values(profiles).reduce((sum, { runs, wins }) => sum + runs - wins, 0);
      const cell = description.heatLabel ?? 'changed from the start';
      return lost === 0
        ? 'The bots lost no attempt.'
        : `Share of the bots’ ${formatCount(lost)} lost attempts that end with this cell ${cell}.`;
    },
  });
}
