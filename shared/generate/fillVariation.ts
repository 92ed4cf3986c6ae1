import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { clamp, sumBy } from '../base/numbers';
import type { Rng } from '../base/rng';
import { inspect } from '../check/inspect';
import { cellPatch, type Edit } from '../core/edits';
import type { Drafts, Fill } from '../core/fill';
import type { Place } from '../core/finding';
import type { PlayableGame } from '../core/playable';
import type { Glance, Variation } from '../core/variation';
import { planOf } from '../level/envelope';
import { isSameAt, keepsFrozen } from '../suggest/places';

/** One filling of one drawing. */
interface Filling {
  readonly drafts: Drafts;
  readonly draft: unknown;
}

const COSTS = { error: 1, warning: 0.5 };

/** For a game with a `fill`: that searches the fillings of a drawing, and its edits change the drawing. */
export class FillVariation implements Variation<Filling> {
  readonly first: Filling;
  readonly scatters = 0;
  readonly patience: number;

  constructor(
    private readonly game: PlayableGame,
    private readonly fill: Fill,
    private readonly start: JsonObject,
    private readonly frozen: Place,
    private readonly rng: Rng,
    wanted: number | undefined,
  ) {
    const { budget } = game;
    // A fill keeps the move budget, and prefers a win that takes all of it.
    const fitted =
      budget && wanted !== undefined
        ? { ...start, [budget.field]: clamp(wanted, budget.min, budget.max) }
        : start;
    const { drafts } = this.fillingOf(isSameAt(game, start, fitted, frozen) ? fitted : start);
    this.first = { drafts, draft: drafts.draw(rng) };
    this.patience = fill.patience;
  }

  scatter(filling: Filling): Filling {
    const { game, start, frozen, rng } = this;
    const document = this.document(filling);
    const all = [...(game.edits?.(document, game.parse(document).level) ?? [])];
    const allowed = all.filter((edit) => keepsFrozen(game, start, edit, frozen));
    const inCells = allowed.filter(({ touches }) => touches.cells?.length);
    // The first layer is the designer's picture, so it is the last to change.
    const picture = game.grid?.layers[0].field ?? '';
    const around = inCells.filter((edit) => edit.document[picture] === document[picture]);
    const edits = [around, inCells, allowed].find(({ length }) => length > 0);
    return edits ? this.fillingOf(this.mirrored(edits[rng.int(edits.length)], document)) : filling;
  }

  vary({ drafts, draft }: Filling, excess: number): Filling {
    return { drafts, draft: drafts.vary(draft, this.rng, excess) };
  }

  *glance(draft: Filling): Job<Glance<Filling>> {
    const { flaws = 0, blemish = 0 } = draft.drafts.assess?.(draft.draft) ?? {};
    if (flaws >= COSTS.error) return { draft, flaws, blemish, shortest: null };
    const { findings, metrics } = yield* inspect(this.game, this.document(draft));
    const costOf = (severity: keyof typeof COSTS): number =>
      sumBy(findings, (finding) => (finding.severity === severity ? COSTS[severity] : 0));
    return {
      ...{ draft, flaws: costOf('error'), blemish: blemish + costOf('warning') },
      shortest: this.game.solverFigures.shortest?.(metrics) ?? null,
    };
  }

  document({ drafts, draft }: Filling): JsonObject {
    return drafts.document(draft);
  }

  private fillingOf(document: JsonObject): Filling {
    const drafts = this.fill.drafts(document, this.game.parse(document).level, planOf(document), this.frozen);
    return { drafts, draft: drafts.first };
  }

  /** An edit to a level that is the same from left to right is made on both sides. */
  private mirrored({ document, touches }: Edit, before: JsonObject): JsonObject {
    const { game, start, frozen } = this;
    const fields = (game.grid?.layers ?? []).map(({ field }) => field);
    const rowsOf = (of: JsonObject, field: string): readonly string[] =>
      (of[field] as string[] | undefined) ?? [];
    if (!fields.every((field) => rowsOf(before, field).every((row) => row === [...row].reverse().join(''))))
      return document;
    let both = document;
    for (const field of fields.filter((one) => rowsOf(document, one).length > 0)) {
      for (const [x, y] of touches.cells ?? []) {
        const rows = rowsOf(both, field);
        both = cellPatch(both, field, rows, [rows[y].length - 1 - x, y], rows[y][x]).document;
      }
    }
    return game.parse(both).level !== undefined && isSameAt(game, start, both, frozen) ? both : document;
  }
}
