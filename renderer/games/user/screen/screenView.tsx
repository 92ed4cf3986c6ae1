import './screen.css';
import { sameJson } from '../../../../shared/base/json';
import { TO_CHECKPOINT, type Happening } from '../../../../shared/userGames/screen';
import type { GridView } from '../../../../shared/userGames/view';
import type { PlayView } from '../../../board/play/playView';
import type { Looks } from '../looks';
import { playView } from '../play/playView';
import { ScreenBoard } from './ScreenBoard';

/** How a game with a `Screen` is played. */
export function screenView(looks: Looks): PlayView<GridView, Happening> {
  const { keys, undo, screen, help } = looks.game;
  const read = new Set<string>();
  const letters = [Object.hasOwn(keys, 'x') && 'X', undo && 'Z', screen!.canRestart && 'R'];
  return {
    ...playView(looks),
    Board: (props) => <ScreenBoard {...props} {...{ looks, read }} />,
    Backdrop: () => <div className="own-backdrop" style={{ background: looks.background }} />,
    help: { text: help!, keys: ['←', '↑', '↓', '→', ...letters.filter((letter) => letter !== false)] },
    nameMove: (before, move) => (move === TO_CHECKPOINT ? 'To the checkpoint' : before.choices[move].name),
    undoKey: undo ? 'Z' : undefined,
    // Ticks, and moves into a wall, are not worth a step of their own.
    isPassedOver: (before, move, after) =>
      before.choices.at(move)?.keys.length === 0 || sameJson(before.layers, after.layers),
  };
}
