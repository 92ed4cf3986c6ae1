import type { CampaignSettings } from '../../../shared/api/labProtocol';
import type { Game } from '../../../shared/core/game';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import type { LabFiles } from '../../../shared/lab/load';
import {
  defaultSettings,
  readSettings,
  withSettings,
  type LabSettings,
} from '../../../shared/lab/settings';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { baseName } from '../../../shared/level/fileName';
import { complain, notify } from '../notices';
import { inTurn } from './queues';
import { DraftKeeper } from './draftKeeper';
import { perSession, sessionStore, storeHook, type Session } from '../session';
import { onChangedFiles } from '../fileChanges';

/** The population and economy of each campaign that the form has shown, by folder. */

interface Edits {
  /** The revision that they were made from. */
  readonly base: string | null;
  readonly document: JsonObject;
}

export interface Settings {
  readonly disk?: CampaignSettings;
  readonly edits?: Edits;
  /** Why the campaign cannot be read. */
  readonly trouble?: string;
}

export const settingsStore = sessionStore<Readonly<Record<string, Settings | undefined>>>(
  () => ({}),
  followCampaigns,
);
export const useSettings = storeHook(settingsStore);
const keeper = perSession((session) => new DraftKeeper(session));

function followCampaigns(session: Session): void {
  onChangedFiles(session, (files) => {
    for (const [folder, settings] of Object.entries(settingsStore(session).getState())) {
      if (!files || !settings?.disk || files.includes(settings.disk.file)) void loadSettings(session, folder);
    }
  });
}

export function loadSettings(session: Session, folder: string): Promise<void> {
  return inTurn(session, ['settings'], async () => {
    const found = await session.api.call('campaignSettings', { folder }).catch(messageOf);
    const shown = settingsStore(session).getState()[folder];
    settingsStore(session).setState({
      [folder]:
        typeof found === 'string'
          ? { ...shown, trouble: found }
          : { disk: found, edits: shown?.disk ? shown.edits : (found.draft ?? undefined) },
    });
  });
}

/** What the file says, or the game's defaults and the reason that the file's cannot be used. */
export function savedSettings(game: Game, { disk }: Settings): { settings: LabSettings; problem?: string } {
  try {
    return { settings: readSettings(game, disk?.document ?? {}) };
  } catch (error) {
    return { settings: defaultSettings(game), problem: messageOf(error) };
  }
}

export function shownSettings(game: Game, state: Settings): LabSettings {
  const { settings } = savedSettings(game, state);
  const edited = state.edits?.document as LabSettings | undefined;
  if (!edited) return settings;
  // The game may have gained or lost a profile or a setting since a recovered edit was made.
  const over = (usual: LabSettings['economy'], mine: LabSettings['economy']): LabSettings['economy'] =>
    Object.fromEntries(Object.entries(usual).map(([name, value]) => [name, mine[name] ?? value]));
  return {
    population: { ...edited.population, shares: over(settings.population.shares, edited.population.shares) },
    economy: over(settings.economy, edited.economy),
  };
}

/** The files with the form's settings in place of the campaign's own, even where those could not be used. */
export function withShownSettings(session: Session, files: LabFiles, game: Game, folder: string): LabFiles {
  const state = settingsStore(session).getState()[folder];
  if (!state?.disk) return files;
  const read = async (path: string): Promise<string> => {
    const text = await files.read(path);
    if (baseName(path) !== CAMPAIGN_FILE) return text;
    const { population, economy, ...campaign } = JSON.parse(text) as JsonObject;
    return JSON.stringify(withSettings(game, campaign, shownSettings(game, state)));
  };
  return { ...files, read };
}

export function editSettings(session: Session, game: Game, folder: string, document: LabSettings): void {
  const state = settingsStore(session).getState()[folder] ?? {};
  const saved = savedSettings(game, state);
  const unchanged = saved.problem === undefined && sameJson(document, saved.settings);
  setEdits(
    session,
    folder,
    unchanged ? undefined : { base: state.edits?.base ?? state.disk?.revision ?? null, document },
  );
}

export async function discardSettings(session: Session, folder: string): Promise<void> {
  const before = settingsStore(session).getState()[folder]?.edits;
  await setEditsAside(session, folder);
  setEdits(session, folder, undefined);
  notify(session, 'Your changes to the population and economy were discarded.', {
    label: 'Undo',
    run: () => setEdits(session, folder, before),
  });
}

/** Brings a version back from the trash as unsaved changes. Any that it replaces take its place there. */
export async function restoreSettings(session: Session, folder: string, ticket: string): Promise<void> {
  await loadSettings(session, folder);
  await inTurn(session, ['settings'], async () => {
    await setEditsAside(session, folder);
    await keeper(session).flush();
    await session.api.call('restore', { ticket });
    const disk = await session.api.call('campaignSettings', { folder });
    settingsStore(session).setState({ [folder]: { disk } });
    if (disk.draft) setEdits(session, folder, { base: disk.revision, document: disk.draft.document });
  });
}

async function setEditsAside(session: Session, folder: string): Promise<void> {
  const { disk, edits } = settingsStore(session).getState()[folder] ?? {};
  if (disk && edits)
    await session.api.call('setAside', { file: disk.file, reason: 'mine', document: edits.document });
}

/** `overwrite` replaces the outside change that the designer has been shown. */
export async function saveSettings(
  session: Session,
  game: Game,
  folder: string,
  overwrite = false,
): Promise<void> {
  const state = settingsStore(session).getState()[folder];
  if (!state?.disk || !state.edits) return;
  const { disk, edits } = state;
  try {
    const document = withSettings(game, disk.document, shownSettings(game, state));
    readSettings(game, document);
    const base = overwrite ? disk.revision : (edits.base ?? '');
    const settings = { population: document.population, economy: document.economy };
    await inTurn(session, ['settings'], async () => {
      if (overwrite)
        await session.api.call('setAside', {
          file: disk.file,
          reason: 'theirs',
          document: savedSettings(game, state).settings,
        });
      const saved = await session.api.call('saveCampaignSettings', { folder, base, settings });
      const latest = settingsStore(session).getState()[folder]?.edits;
      settingsStore(session).setState({ [folder]: { disk: saved } });
      setEdits(session, folder, latest && latest !== edits ? { ...latest, base: saved.revision } : undefined);
    });
  } catch (error) {
    complain(session, error);
    await loadSettings(session, folder);
  }
}

function setEdits(session: Session, folder: string, edits: Edits | undefined): void {
  const state = settingsStore(session).getState()[folder];
  settingsStore(session).setState({ [folder]: { ...state, edits } });
  if (state?.disk) keeper(session).keep(state.disk.file, edits?.base ?? null, edits?.document ?? null);
}
