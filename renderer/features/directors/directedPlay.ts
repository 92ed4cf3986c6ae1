import type { JsonObject } from '../../../shared/base/json';
import type { Game } from '../../../shared/core/game';
import type { Attempt } from '../../../shared/core/replay';
import type { Briefing, DirectedAttempt, Setting, Sitting } from '../../../shared/directors/directedAttempt';
import { checkDirector } from '../../../shared/directors/file';
import { misfit, type SavedPlayer } from '../../../shared/directors/player';
import { gameCalled } from '../../session/games';
import { directorDocuments } from '../../session/documents/documentStores';
import { helperWorker, liveWorker } from '../../session/workers/pool';
import { rulesPort, type RulesPort } from '../../session/workers/rulesPort';
import type { Subject } from '../../session/workers/subject';
import { perSession, sessionStore, storeHook, type Session } from '../../session/session';
import { ownDirectorFile } from './directorState';

interface ChosenDirector {
  readonly file: string;
  readonly game: string;
  /** For its `random()`. */
  readonly seed: number;
  /** Its draft now, so that an edit counts from the next attempt. Null once it is gone. */
  readonly document: () => JsonObject | null;
}

/** The designer as a director's player. It lasts from one playtest to the next, until the window closes. */
interface DirectedPlay {
  readonly chosen: ChosenDirector | null;
  readonly saved?: SavedPlayer;
  /** The knobs in force. */
  readonly setting?: Setting;
  readonly briefing?: Briefing;
  /** What the director hears if the attempt under way is left. */
  readonly unfinished?: DirectedAttempt['ending'];
}

const directedPlayStore = sessionStore<DirectedPlay>(() => ({ chosen: null }));
export const useDirectedPlay = storeHook(directedPlayStore);

/** The games that the designer has chosen to play with no director. */
const undirected = perSession(() => new Set<string>());

/** The director in `file` meets a new player. With no file, none does. */
export function chooseDirector(session: Session, file: string | null, { id }: Pick<Game, 'id'>): void {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  const document = (): JsonObject | null => directorDocuments(session).get(file!)?.draft ?? null;
  undirected(session)[file === null ? 'add' : 'delete'](id);
  directedPlayStore(session).setState(
    { chosen: file === null ? null : { file, game: id, seed, document } },
    true,
  );
}

/** A game is played under the director of its own name, until the designer chooses otherwise. */
function chooseOwnDirector(session: Session, id: string): void {
  if (directedPlayStore(session).getState().chosen?.game === id || undirected(session).has(id)) return;
  const own = directorDocuments(session).get(ownDirectorFile(id));
  const director = own?.draft && checkDirector(own.draft).director;
  const game = gameCalled(session, id);
  if (director && !misfit(director, game)) chooseDirector(session, own.file, game);
}

interface Live {
  readonly chosen: ChosenDirector;
  readonly sitting: Sitting;
  /** The attempt's, once its first frame is asked for. */
  seed?: number;
  /** The rules with the knobs that it began with. */
  opening?: Promise<RulesPort>;
}

interface Sittings {
  latest?: Live;
}

const sittingsOf = perSession((): Sittings => ({}));

/**
 * The rules of a level under the chosen director, if there is one. Only the designer's own attempts are
 * reported to it; a line or a bot is watched with the knobs that the last attempt began with.
 */
export function directedPort(session: Session, subject: Subject): RulesPort {
  let live: Live | undefined;
  const start = (): Attempt => ({ seed: live?.seed ?? 0, moves: [] });
  const under = async (
    attempt: Attempt,
  ): Promise<{ port: RulesPort; attempt: Attempt; show?: () => void }> => {
    const asked = live;
    if (!asked) return { port: rulesPort(session, subject), attempt };
    const isLive = attempt.seed === asked.seed;
    const ask = (one: Attempt): Promise<DirectedAttempt | null> =>
      helperWorker(session).call((service) => service.directAttempt(subject, asked.sitting, one));
    // After an illegal move, the rules themselves give the refusal.
    const followed = isLive ? await ask(attempt) : null;
    const { start: setting, safePoints } = followed ?? (await ask(start()))!;
    return {
      port: rulesPort(session, { ...subject, knobs: setting.knobs }),
      attempt: { ...attempt, knobChanges: safePoints.map(({ next }) => next.knobs) },
      show: () => followed && record(session, asked, followed),
    };
  };
  return {
    begin() {
      chooseOwnDirector(session, subject.game);
      const { chosen, unfinished } = directedPlayStore(session).getState();
      directedPlayStore(session).setState({ ...unfinished, unfinished: null, setting: undefined });
      const director = chosen?.game === subject.game ? chosen.document() : null;
      const { saved } = directedPlayStore(session).getState();
      sittingsOf(session).latest = live =
        chosen && director ? { chosen, sitting: { director, seed: chosen.seed, saved } } : undefined;
    },
    async frame(asked) {
      if (live) live.seed ??= asked.seed;
      const { port, attempt, show } = await under(asked);
      const frame = await port.frame(attempt);
      show?.();
      return frame;
    },
    async tick(asked) {
      if (!live) return rulesPort(session, subject).tick(asked);
      const { seed, sitting } = live;
      if (asked.seed === seed)
        return liveWorker(session).call((service) => service.tick(subject, asked, sitting));
      return (await (live.opening ??= under(start()).then(({ port }) => port))).tick(asked);
    },
    hint: (asked) => under(asked).then(({ port, attempt }) => port.hint(attempt)),
    solve: (played) => under(start()).then(({ port }) => port.solve(played)),
    botRun: (...run) => under(start()).then(({ port }) => port.botRun(...run)),
    query: <Answer>(name: string, input: unknown) =>
      under(start()).then(({ port }) => port.query<Answer>(name, input)),
  };
}

function record(session: Session, live: Live, { start, safePoints, ending }: DirectedAttempt): void {
  if (live !== sittingsOf(session).latest || live.chosen !== directedPlayStore(session).getState().chosen)
    return;
  const passed = safePoints.at(-1);
  const isOver = ending !== null && ending.briefing.after !== 'giving up';
  directedPlayStore(session).setState({
    setting: passed?.next ?? start,
    ...(passed && { briefing: passed }),
    ...(isOver ? { ...ending, unfinished: null } : { unfinished: ending }),
  });
}
