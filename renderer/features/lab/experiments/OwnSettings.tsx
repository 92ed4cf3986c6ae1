import { useEffect, type ReactNode } from 'react';
import type { JsonObject } from '../../../../shared/base/json';
import { messageOf } from '../../../../shared/base/text';
import { readSettings, type LabSettings } from '../../../../shared/lab/settings';
import { Toggle } from '../../../ui/controls/Toggle';
import { folderOf } from '../../../session/documents/libraryOrder';
import { EconomyFields, PopulationFields } from '../SettingsFields';
import { settingsDocuments, savedSettings, useSettings } from '../../../session/documents/campaignSettings';
import type { Subject } from './subject';
import { useSession } from '../../../session/session';

interface OwnSettingsProps {
  readonly subject: Subject;
  readonly draft: JsonObject;
  readonly set: (fields: JsonObject) => void;
}

/** A population and an economy for every arm, in place of the campaign's. */
export function OwnSettings({
  subject: { game, campaign, played },
  draft,
  set,
}: OwnSettingsProps): ReactNode {
  const session = useSession();
  const folder = campaign ?? folderOf(played[0].file);
  const inherited = savedSettings(
    game,
    useSettings((all) => all[folder]),
  ).settings;
  useEffect(() => void settingsDocuments(session).load(folder), [session, folder]);
  const own = draft.population !== undefined || draft.economy !== undefined;
  let settings = inherited;
  let problem: string | undefined;
  try {
    settings = readSettings(game, draft, inherited);
  } catch (error) {
    problem = messageOf(error);
  }
  const onChange = ({ population, economy }: LabSettings): void =>
    set({ population: { ...population, patience: population.patience ?? undefined }, economy });
  return (
    <>
      <Toggle
        label="Give it its own population and economy"
        detail="Otherwise it uses those saved in the campaign."
        on={own}
        onChange={(on) => (on ? onChange(inherited) : set({ population: undefined, economy: undefined }))}
      />
      {problem !== undefined && <p className="small bad">{problem}</p>}
      {own && (
        <div className="own-settings">
          <div className="stack" role="group" aria-label="Population">
            <PopulationFields game={game} settings={settings} onChange={onChange} />
          </div>
          <div className="stack" role="group" aria-label="Economy">
            <EconomyFields game={game} settings={settings} onChange={onChange} />
          </div>
        </div>
      )}
    </>
  );
}
