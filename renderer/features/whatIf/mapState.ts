import { delay, throttle } from 'es-toolkit';
import { shallow } from 'zustand/shallow';
import { messageOf } from '../../../shared/base/text';
import { fillMap, type MapLane } from '../../../shared/whatIf/fillMap';
import type { Answer, Baseline } from '../../../shared/whatIf/weigh';
import type { Brush, CanvasSite } from '../../board/brush';
import type { Point } from '../../board/canvas/viewport';
import { uiOf } from '../../games/registry';
import type { EditableEntry } from '../../session/documents/entry';
import { openDraft } from '../../session/documents/workspace';
import { botsStore } from '../../session/live/liveBots';
import { Newest } from '../../session/newest';
import { onAnyChange, sessionStore, storeHook, type Session } from '../../session/session';
import { viewStore } from '../../session/view';
import { botWorkers } from '../../session/workers/pool';

/** The id of the map's action, and so of its overlay. */
export const WHAT_IF = 'whatIf';
const REDRAW_MS = 60;
/** The longest that the page works on the map without a pause. */
const SLICE_MS = 12;

export interface Mark {
  readonly answer: Answer;
  /** False while bots have more runs to play here. */
  readonly isFinal: boolean;
}

interface MapState {
  readonly phase: 'off' | 'no-brush' | 'invalid' | 'waiting' | 'filling' | 'done' | 'failed';
  readonly brush: string;
  readonly sites: readonly CanvasSite[];
  /** Always of the present draft and brush: a map that is out of date would mislead, so it is wiped. */
  readonly marks: ReadonlyMap<CanvasSite, Mark>;
  readonly pointed: CanvasSite | undefined;
  readonly failure?: string;
}

const EMPTY_MAP: MapState = { phase: 'off', brush: '', sites: [], marks: new Map(), pointed: undefined };

export const mapStore = sessionStore<MapState>(
  () => EMPTY_MAP,
  (session) => new Mapper(session),
);
export const useMap = storeHook(mapStore);

/** Keeps the map in step with the draft and the brush. It takes turns with the bots on their workers. */
class Mapper {
  private readonly filling = new Newest();
  private levelInputs: unknown[] = [];
  private mapInputs: unknown[] = [];
  private known = new Map<string, Answer>();
  private cursor: Point | undefined;

  constructor(private readonly session: Session) {
    onAnyChange(session, () => this.look());
    // The store is made during a render, which must not change it.
    queueMicrotask(() => this.look());
  }

  private look(): void {
    const { session } = this;
    const { overlay, page, playtest, dialog } = viewStore(session).getState();
    const entry = overlay === WHAT_IF && page === 'edit' && !playtest ? openDraft(session) : undefined;
    const brush = entry && uiOf(entry.game).surface.brush(session);
    const { settings } = botsStore(session).getState();
    const inspection = entry?.checked?.draft === entry?.draft ? entry?.checked?.inspection : undefined;
    this.cursor = brush?.cursor ?? this.cursor;

    // A deeper check that tells nothing new leaves the map as it is.
    const result = inspection?.fingerprint && entry?.game.headline(inspection.metrics);
    const levelInputs = [entry?.game, entry?.draft, settings, result];
    if (!shallow(levelInputs, this.levelInputs)) this.known = new Map();
    const mapInputs = [...levelInputs, ...(brush?.inputs ?? [])];
    const isNew = !shallow(mapInputs, this.mapInputs);
    [this.levelInputs, this.mapInputs] = [levelInputs, mapInputs];

    const store = mapStore(session);
    if (isNew) {
      this.filling.abort();
      const isValid = inspection?.fingerprint !== null;
      store.setState({
        ...EMPTY_MAP,
        phase: !entry ? 'off' : !brush ? 'no-brush' : isValid ? 'waiting' : 'invalid',
        brush: brush?.name ?? '',
        sites: brush && inspection && isValid ? brush.sites() : [],
      });
    }
    const isFree = inspection !== undefined && !dialog;
    if (entry && isFree && store.getState().phase === 'waiting') void this.fill(entry);
    if (!isFree && store.getState().phase === 'filling') {
      this.filling.abort();
      store.setState({ phase: 'waiting' });
    }
    this.point(brush);
  }

  private point(brush: Brush | undefined): void {
    const store = mapStore(this.session);
    const at = brush?.cursor;
    const pointed = at ? store.getState().sites.find((site) => distanceTo(site, at) < 0.01) : undefined;
    if (pointed !== store.getState().pointed) store.setState({ pointed });
  }

  private async fill({ game, draft, checked }: EditableEntry): Promise<void> {
    const { session, known } = this;
    const store = mapStore(session);
    const signal = this.filling.next();
    const { runs, seed } = botsStore(session).getState().settings;
    const baseline: Baseline = { game: game.id, document: draft, inspection: checked!.inspection, seed };
    const lanes = botWorkers(session).map(
      (worker): MapLane =>
        (changed, mostRuns) =>
          worker.job((service, job) => service.weigh(job, baseline, changed, mostRuns), { signal }),
    );
    const { sites } = store.getState();
    const marks = new Map(store.getState().marks);
    const show = (change: Partial<MapState> = {}): void => {
      if (!signal.aborted) store.setState({ marks: new Map(marks), ...change });
    };
    const showSoon = throttle(() => show(), REDRAW_MS, { signal });
    let pausedAt = performance.now();
    const pause = async (): Promise<void> => {
      if (performance.now() - pausedAt < SLICE_MS) return;
      await delay(0);
      pausedAt = performance.now();
    };
    show({ phase: 'filling' });
    try {
      await fillMap(baseline, sites, {
        ...{ lanes, runs, known, pause, signal },
        choose: (waiting) => nearest(waiting, this.startOf(sites)),
        onAnswer(site, answer, isFinal) {
          marks.set(site, { answer, isFinal });
          showSoon();
        },
      });
      show({ phase: 'done' });
    } catch (error) {
      show({ phase: 'failed', failure: messageOf(error) });
    }
  }

  /** Where the pointer is or last was, or else the middle of the level. */
  private startOf(sites: readonly CanvasSite[]): Point {
    const [first, last] = [sites[0].box, sites.at(-1)!.box];
    return this.cursor ?? { x: (first.x + last.x + last.width) / 2, y: (first.y + last.y + last.height) / 2 };
  }
}

function distanceTo({ box }: CanvasSite, { x, y }: Point): number {
  return Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
}

function nearest(sites: readonly CanvasSite[], to: Point): number {
  const distances = sites.map((site) => distanceTo(site, to));
  return distances.indexOf(distances.reduce((least, distance) => Math.min(least, distance)));
}
