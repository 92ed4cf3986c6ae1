import './user.css';
import { EMPTY } from '../../../shared/core/grid';
import { OBJECTS } from '../../../shared/core/objects';
import { STACKS, readStacks, stackName } from '../../../shared/core/stacks';
import { capitalise, formatCount, plural } from '../../../shared/base/text';
import type { UserGame } from '../../../shared/userGames/userGame';
import { readGrid } from '../../board/grid/model';
import { gridSurface } from '../../board/grid/surface';
import { stackActions } from '../../board/stacks/actions';
import { stackSurface } from '../../board/stacks/surface';
import { defineGameUi, type GameUi } from '../../board/gameUi';
import { actionPlayView } from './action/playView';
import { Fields, settingsOf } from './Fields';
import { gridArt, stackArt } from './gridArt';
import { ListStrip } from './ListStrip';
import { looksOf } from './looks';
import { playView } from './play/playView';
import { replaceablesOf } from './replacing';
import { Summary } from './Summary';
import { gatherLayers } from '../../../shared/core/legend';
import { screenView } from './screen/screenView';
import { StoryFields } from './StoryFields';

/** It runs at each edit of up to 16,384 cells, so it builds no text. */
function countPieces(cells: readonly string[]): number {
  let count = 0;
  for (const cell of cells)
    for (let layer = 0; layer < cell.length; layer++) if (cell[layer] !== EMPTY) count++;
  return count;
}

/** The editor's side of a user's game, made from its description alone. */
export function userUi(game: UserGame): GameUi {
  const { description, grid, stacks } = game;
  const lists = Object.entries(description.lists);
  const looks = looksOf(game);
  const ui = defineGameUi(game, {
    surface: stacks ? stackSurface(stacks, stackArt(looks)) : gridSurface(grid!, gridArt(looks)),
    actions: stacks && stackActions(stacks),
    Strip: ({ document }) =>
      lists.map(([name, list]) => <ListStrip key={name} {...{ name, list, document }} />),
    Fields: ({ document }) =>
      description.screen ? (
        <StoryFields document={document} />
      ) : (
        <Fields game={description} document={document} />
      ),
    Summary,
    Figures: () => null,
    replaceables: replaceablesOf(game),
    play: description.screen ? screenView(looks) : playView(looks),
    viewAsLevel: (view) =>
      stacks ? { [STACKS]: view.stacks } : gatherLayers(grid, { ...view.layers, [OBJECTS]: view.objects }),

    parts: (document) => [
      ...(grid && !grid.legend ? grid.layers : []).map(({ field, label }) => ({
        label: `${label} layer`,
        path: [field],
      })),
      ...(grid?.objects ? [{ label: 'Objects', path: [OBJECTS] }] : []),
      ...(stacks ? readStacks(document) : []).map((_, i) => ({
        label: capitalise(stackName(i)),
        path: [STACKS, i],
      })),
      ...lists.map(([name, { label }]) => ({ label, path: [name] })),
      ...settingsOf({ ...description, knobs: {} }).map(({ path, field }) => ({ label: field.label, path })),
    ],

    describeContents(document) {
      if (!grid) {
        const all = readStacks(document);
        return `${plural(all.length, 'stack')}, ${plural(all.join('').length, 'piece')}`;
      }
      const { cells = [], objects } = readGrid(grid, document) ?? {};
      const pieces = plural(countPieces(cells), 'piece');
      return objects?.length ? `${pieces}, ${plural(objects.length, 'object')}` : pieces;
    },

    describeField(field, document) {
      if (field !== 'knobs') return undefined;
      const values = Object(document.knobs) as Record<string, number | undefined>;
      return Object.entries(description.knobs)
        .map(([name, knob]) => `${knob.label} ${values[name] ?? knob.default}`)
        .join(', ');
    },

    describeHeatmap({ profiles, unwinnable }) {
      if (typeof unwinnable === 'number') {
        return unwinnable === 0
          ? 'No attempt of the bots’ is known to have become unwinnable.'
          : `Where attempts become unwinnable: the share of ${plural(unwinnable, 'such attempt')} whose fatal move changed this cell.`;
      }
      const lost = Object.values(profiles).reduce((sum, { runs, wins }) => sum + runs - wins, 0);
      const cell = description.heatLabel ?? 'changed from the start';
      return lost === 0
        ? 'The bots lost no attempt.'
        : `Share of the bots’ ${formatCount(lost)} lost attempts that end with this ${stacks ? 'stack' : 'cell'} ${cell}.`;
    },
  });
  return game.realTime
    ? { ...ui, Summary: () => null, play: actionPlayView(game), viewAsLevel: undefined }
    : ui;
}
