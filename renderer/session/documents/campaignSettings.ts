import type { CampaignSettings } from '../../../shared/api/labProtocol';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import type { Game } from '../../../shared/core/game';
import type { LabFiles } from '../../../shared/lab/load';
import { defaultSettings, readSettings, withSettings, type LabSettings } from '../../../shared/lab/settings';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { baseName } from '../../../shared/level/fileName';
import { perSession, sessionStore, storeHook, type Session } from '../session';
import { backups } from './backups';
import { isUnsaved, unreadDocument, type OpenDocument } from './document';
import { gameById } from './entry';
import { FormStore } from './formStore';

/** A campaign's population and economy. There is no design while those in its file cannot be used. */
export interface Settings extends OpenDocument<CampaignSettings> {
  readonly folder: string;
  /** Why the campaign cannot be read. */
  readonly trouble?: string;
}

/** Those that have been asked for, by folder. */
const settingsStore = sessionStore<Readonly<Record<string, Settings | undefined>>>(() => ({}));
export const useSettings = storeHook(settingsStore);

/** What the file says, or the game's defaults and the reason that the file's cannot be used. */
export function savedSettings(
  game: Game,
  state?: Pick<Settings, 'disk'>,
): { settings: LabSettings; problem?: string } {
  try {
    return { settings: readSettings(game, state?.disk?.document ?? {}) };
  } catch (error) {
    return { settings: defaultSettings(game), problem: messageOf(error) };
  }
}

export function shownSettings(game: Game, state?: Settings): LabSettings {
  const { settings } = savedSettings(game, state);
  if (!state || !isUnsaved(state)) return settings;
  const edited = state.draft as LabSettings;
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

class SettingsStore extends FormStore<CampaignSettings, Settings> {
  all(): Settings[] {
    return Object.values(settingsStore(this.session).getState()).flatMap((one) => one ?? []);
  }

  get(folder: string): Settings | undefined {
    return this.all().find((one) => one.folder === folder);
  }

  put(changed: readonly Settings[]): void {
    settingsStore(this.session).setState(Object.fromEntries(changed.map((one) => [one.folder, one])));
  }

  subscribe(listener: () => void): void {
    settingsStore(this.session).subscribe(listener);
  }

  titleOf(): string {
    return 'Population and economy';
  }

  load(folder: string): Promise<void> {
    return this.inTurn(() => this.lookAgain({ folder }));
  }

  /** `files` is undefined when any file may have changed. */
  async followFiles(files: readonly string[] | undefined): Promise<void> {
    const doubtful = this.all().filter(({ disk, file }) => !files || !disk || files.includes(file));
    await Promise.all(doubtful.map(({ folder }) => this.load(folder)));
  }

  edit(folder: string, settings: LabSettings): void {
    const state = this.get(folder);
    if (!state?.disk) return;
    // The game may have gained a setting since the file was read, which is no edit.
    const isFiled = state.base === state.disk.revision && sameJson(settings, this.designIn(state.disk));
    this.show(state.id, (isFiled && state.saved) || settings);
  }

  /** Brings a version back from the trash as unsaved changes. Any that it replaces take its place there. */
  async restore(folder: string, ticket: string): Promise<void> {
    await this.load(folder);
    const state = this.get(folder)!;
    if (isUnsaved(state) && !(await this.preferTheirs(state.id, 'Restore')))
      throw new Error('Nothing was restored, as the changes that it would replace could not be kept.');
    await backups(this.session).flush();
    await this.session.api.call('restore', { ticket });
    const { draft } = await this.session.api.call('campaignSettings', { folder });
    if (!draft) return;
    backups(this.session).adopt(draft);
    this.show(state.id, draft.document);
  }

  protected designIn(disk: CampaignSettings): JsonObject | null {
    const game = this.gameOf(disk);
    const saved = game && savedSettings(game, { disk });
    return saved && saved.problem === undefined ? saved.settings : null;
  }

  protected send(state: Settings): Promise<CampaignSettings> {
    const { disk, folder, base } = state;
    const game = disk && this.gameOf(disk);
    if (!game) throw new Error('The campaign’s game is not available.');
    const document = withSettings(game, disk.document, shownSettings(game, state));
    readSettings(game, document);
    const settings = { population: document.population, economy: document.economy };
    return this.session.api.call('saveCampaignSettings', { folder, base: base ?? '', settings });
  }

  protected async lookAgain({ folder }: Pick<Settings, 'folder'>): Promise<void> {
    const found = await this.session.api.call('campaignSettings', { folder }).catch(messageOf);
    const shown = this.get(folder) ?? { ...unreadDocument(this.session, ''), folder };
    if (typeof found === 'string') return this.put([{ ...shown, trouble: found }]);
    const read = this.reconciled({ ...shown, file: found.file, trouble: undefined }, found);
    // Its revision covers the settings alone, and the rest of the campaign may have changed.
    const state = { ...read, disk: found };
    this.put([state]);
    if (!shown.disk && found.draft) this.recover([[state, found.draft]]);
  }

  /** The rest of the campaign is not passed over, so the trash takes the settings alone. */
  protected override versionToKeep(state: Settings, reason: 'mine' | 'theirs'): JsonObject | undefined {
    const game = reason === 'theirs' && state.disk && this.gameOf(state.disk);
    return game ? savedSettings(game, state).settings : super.versionToKeep(state, reason);
  }

  private gameOf({ document: { game } }: CampaignSettings): Game | null {
    return gameById(this.session, typeof game === 'string' ? game : null);
  }
}

export const settingsDocuments = perSession((session) => new SettingsStore(session, 'campaign'));
