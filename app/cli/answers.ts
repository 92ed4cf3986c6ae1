import type { JsonObject } from '../../shared/base/json';
import { answerKey, isWorthKeeping } from '../../shared/check/answers';
import { hasDeepCheck, type Inspection } from '../../shared/check/inspect';
import type { Depth, LoadedGame } from '../../shared/core/playable';
import { AnswerStore } from '../disk/answerStore';
import { userDataFolder } from '../disk/userData';

/** The build puts a hash of the product's source in its place. */
declare const SOURCE_HASH: string;

interface Level {
  readonly game: LoadedGame;
  readonly document: JsonObject;
}

/** The stored answers of one depth. A deeper one never stands in, so a command prints the same with or without them. */
export class Answers {
  private readonly store = new AnswerStore(userDataFolder());
  private writing = Promise.resolve();

  constructor(private readonly depth: Depth) {}

  async recall(level: Level): Promise<Inspection | null> {
    const key = this.keyOf(level);
    return key === undefined ? null : ((await this.store.read(key)) as Inspection | null);
  }

  /** Gives it back at once, so that no search waits for the disk. */
  keep(level: Level, inspection: Inspection): Inspection {
    const key = this.keyOf(level);
    if (key !== undefined && isWorthKeeping(inspection)) this.writing = this.store.write(key, inspection);
    return inspection;
  }

  /** The stored answer, or else what `search` gives. */
  async recallOr(level: Level, search: () => Inspection | Promise<Inspection>): Promise<Inspection> {
    return (await this.recall(level)) ?? this.keep(level, await search());
  }

  written(): Promise<void> {
    return this.writing;
  }

  private keyOf({ game, document }: Level): string | undefined {
    return answerKey(SOURCE_HASH, game, document, hasDeepCheck(game) ? this.depth : 'deep');
  }
}
