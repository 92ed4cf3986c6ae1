import type { ActionView } from '../../../../shared/userGames/action/view';
import type { Sprite } from '../../../../shared/userGames/public';

/** The moment that is `share` of the way from one view to the next. */
export function between(before: ActionView, after: ActionView, share: number): ActionView {
  if (share >= 1 || before === after) return after;
  const mix = (from: number, to: number): number => from + (to - from) * share;
  const earlier = new Map(before.sprites.map((sprite) => [sprite.id, sprite]));
  const moved = (to: Sprite): Sprite => {
    const from = to.id === undefined ? undefined : earlier.get(to.id);
    if (!from) return to;
    const { turn = 0, width = 1, height } = to;
    const swing = (((((from.turn ?? 0) - turn) % 360) + 540) % 360) - 180;
    const wasWide = from.width ?? 1;
    return {
      ...to,
      x: mix(from.x, to.x),
      y: mix(from.y, to.y),
      // A picture that turns to face the other way must not be squeezed flat on the way.
      width: wasWide * width < 0 ? width : mix(wasWide, width),
      height: height === undefined ? height : mix(from.height ?? height, height),
      turn: mix(turn + swing, turn),
      opacity: mix(from.opacity ?? 1, to.opacity ?? 1),
    };
  };
  const [from, to] = [before.camera, after.camera];
  const isCut = Math.abs(to.x - from.x) > to.width / 4 || Math.abs(to.y - from.y) > to.height / 4;
  return {
    ...after,
    camera: isCut ? to : { ...to, x: mix(from.x, to.x), y: mix(from.y, to.y) },
    sprites: after.sprites.map(moved),
  };
}
