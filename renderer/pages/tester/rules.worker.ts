import { expose } from 'comlink';
import type { TestArm } from '../../../shared/studies/bundle';
import { Referee } from '../../../shared/studies/referee';
import { SCRIPT_NAME, type GameSource } from '../../../shared/userGames/gameFile';
import { runnableGame } from '../../../shared/userGames/runnableGame';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';

function load({ code = '' }: GameSource): Promise<unknown> {
  const named = `${code}\n//# sourceURL=${SCRIPT_NAME}`;
  return import(/* @vite-ignore */ `data:text/javascript;charset=utf-8,${encodeURIComponent(named)}`);
}

class RulesService {
  /** Set by `open`, which the page calls first. */
  private referee!: Referee;

  async open(arm: TestArm, directorSeed: number, games: readonly GameSource[]): Promise<void> {
    const own = await Promise.all(games.map((source) => runnableGame(source, () => load(source))));
    this.referee = new Referee(arm, directorSeed, [...PLAYABLE_GAMES, ...own]);
  }

  begin = (...args: Parameters<Referee['begin']>): ReturnType<Referee['begin']> =>
    this.referee.begin(...args);
  rule = (...args: Parameters<Referee['rule']>): ReturnType<Referee['rule']> => this.referee.rule(...args);
  tick = (...args: Parameters<Referee['tick']>): ReturnType<Referee['tick']> => this.referee.tick(...args);
  settle = (...args: Parameters<Referee['settle']>): ReturnType<Referee['settle']> =>
    this.referee.settle(...args);
  query = (...args: Parameters<Referee['query']>): ReturnType<Referee['query']> =>
    this.referee.query(...args);
}

export type { RulesService };

expose(new RulesService());
