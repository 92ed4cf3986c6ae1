import { omit } from 'es-toolkit';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { playableIn, type LoadedCatalogue } from '../core/catalogue';
import type { Game } from '../core/game';
import type { Keeps, Variations } from '../core/variation';
import { designOf } from '../level/envelope';
import { isSameAt } from '../suggest/places';
import { signatureOf, twinsOf } from '../twins/twins';
import { isUserGame, storyFields } from '../userGames/userGame';
import { Climb, type Ground } from './climb';
import { FillVariation } from './fillVariation';
import type { Climbed, Generated, GenerateTask } from './request';

/** A worker's part of the generator. It keeps what it has learnt about the newest search. */
export class Climber {
  private current?: Search;

  constructor(private readonly games: LoadedCatalogue) {}

  *climb(task: GenerateTask, number: number): Job<Climbed> {
    return yield* new Climb(this.searchFor(task), number).run();
  }

  /** The fingerprints of those among `others` that `level` is a twin of. */
  *twins(task: GenerateTask, level: Generated, others: readonly Generated[]): Job<string[]> {
    return yield* this.searchFor(task).twinsAmong(level, others);
  }

  private searchFor(task: GenerateTask): Search {
    if (this.current?.task.id !== task.id) this.current = new Search(this.games, task);
    return this.current;
  }
}

class Search implements Ground {
  readonly game: Ground['game'];
  readonly variations: Variations;
  readonly keeps: Keeps | undefined;
  readonly judge: string | undefined;
  private readonly signatures = new WeakMap<JsonObject, unknown>();
  /** By fingerprint. Each message brings new copies, whose signatures would be worked out again. */
  private readonly finds = new Map<string, JsonObject>();

  constructor(
    games: LoadedCatalogue,
    readonly task: GenerateTask,
  ) {
    const { document, frozen, aim } = task;
    const game = (this.game = playableIn(games, task.game));
    // These speak of the level that they were written for.
    const start: JsonObject = {
      ...omit(designOf(document), ['role', 'lesson', 'note', 'target', ...storyFields(game)]),
      game: game.id,
      ...(aim.target !== undefined && { target: aim.target }),
    };
    const isAnyFrozen = Boolean(frozen.cells?.length) || Boolean(frozen.fields?.length);
    this.keeps = isAnyFrozen ? (changed) => isSameAt(game, start, changed, frozen) : undefined;
    const { fill } = game;
    // A built-in game's ready-to-ship checks may read every profile.
    this.judge = isUserGame(game) ? game.description.judgedBy : undefined;
    const variations: Variations | undefined = fill
      ? (rng, wanted) => new FillVariation(game, fill, start, frozen, rng, wanted)
      : game.variations?.(start, game.parse(start).level, this.keeps);
    if (!variations) throw new Error(`${game.title} has no way to vary a level.`);
    this.variations = variations;
  }

  *isTaken(document: JsonObject): Job<boolean> {
    const { task } = this;
    const taken = [task.document, ...task.rivals].map((rival): [string, JsonObject] => ['taken', rival]);
    return (yield* this.twinsOf(document, taken)).length > 0;
  }

  twinsAmong(level: Generated, others: readonly Generated[]): Job<string[]> {
    const known = ({ fingerprint, document }: Generated): [string, JsonObject] => {
      if (!this.finds.has(fingerprint)) this.finds.set(fingerprint, document);
      return [fingerprint, this.finds.get(fingerprint)!];
    };
    return this.twinsOf(known(level)[1], others.map(known));
  }

  private *twinsOf(document: JsonObject, others: readonly [name: string, JsonObject][]): Job<string[]> {
    const { game, signatures } = this;
    // A tutorial is exempt in a campaign, but a copy of one is no new level.
    const sign = (_: Game, of: JsonObject): unknown => {
      if (!signatures.has(of)) signatures.set(of, signatureOf(game, omit(of, ['role'])));
      return signatures.get(of);
    };
    const candidates = others.map(([file, other]) => ({ file, game, document: other }));
    return (yield* twinsOf({ file: '', game, document }, candidates, sign)).map(({ b }) => b);
  }
}
