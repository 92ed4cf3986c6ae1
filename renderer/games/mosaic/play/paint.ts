import type { Context } from '../artKit';
import type { Layout } from './layout';
import { paintAim, type Aim } from './paintAim';
import { paintBeat } from './paintBeat';
import { paintLoss, paintWin } from './paintEnd';
import { Painter } from './painter';
import type { Scene } from './scene';

export function paintScene(context: Context, scene: Scene, layout: Layout, aim: Aim | null): void {
  const { squares, status, timeline } = scene;
  const painter = new Painter(context, layout);
  context.translate(layout.left, layout.top);
  painter.board();
  if (timeline.beat) paintBeat(painter, timeline.beat, timeline.progress);
  else if (status === 'won') paintWin(painter, squares, 1);
  else if (status === 'lost') paintLoss(painter, squares, 1);
  else if (aim) paintAim(painter, squares, aim);
  else {
    painter.targets(squares);
    painter.contentsExcept(squares, []);
  }
  scene.pool.paint(context, layout.size);
}
