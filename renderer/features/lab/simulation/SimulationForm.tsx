import { Play } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import type { CampaignFile } from '../../../../shared/api/protocol';
import type { Game } from '../../../../shared/core/game';
import { plural } from '../../../../shared/base/text';
import { MAX_PLAYERS } from '../../../../shared/lab/limits';
import { defaultSettings, type LabSettings } from '../../../../shared/lab/settings';
import { sameJson } from '../../../../shared/base/json';
import { Choice } from '../../../ui/controls/Choice';
import { Field } from '../../../ui/controls/Field';
import { NumberInput } from '../../../ui/controls/NumberInput';
import { Section } from '../../../ui/controls/Section';
import { prefer, usePreferences } from '../../../session/preferences';
import { inConflict, isUnsaved } from '../../../session/documents/document';
import { useBusy } from '../job';
import { useLabForm } from '../useLabForm';
import { EconomyFields, PopulationFields } from '../SettingsFields';
import {
  savedSettings,
  settingsDocuments,
  shownSettings,
  useSettings,
} from '../../../session/documents/campaignSettings';
import { playersPreference, runSimulation, show, sizeOf } from './simulationState';
import { useSession } from '../../../session/session';

interface FormProps {
  readonly game: Game;
  readonly campaigns: readonly CampaignFile[];
  readonly campaign: CampaignFile;
}

export function SimulationForm({ game, campaigns, campaign }: FormProps): ReactNode {
  const session = useSession();
  const { folder, chapters } = campaign;
  const state = useSettings((all) => all[folder]);
  const { players, seed } = sizeOf(game, usePreferences());
  const busy = useBusy();
  const store = settingsDocuments(session);
  useEffect(() => void store.load(folder), [store, folder]);
  useLabForm(store, state);
  const settings = shownSettings(game, state);
  const fields = {
    game,
    settings,
    onChange: (next: LabSettings) => store.edit(folder, next),
  };
  const problem = state?.trouble ?? savedSettings(game, state).problem;
  const clashes = state !== undefined && inConflict(state);
  return (
    <aside className="lab-side simulation-form" aria-label="Simulation settings">
      <div className="stack">
        {campaigns.length > 1 ? (
          <Choice
            label="Campaign"
            value={folder}
            options={campaigns.map((one) => ({ value: one.folder, label: one.name }))}
            onChange={(chosen) => show(session, game.id, { folder: chosen })}
          />
        ) : (
          <p className="row">
            <strong className="clip">{campaign.name}</strong>
            <span className="small soft figure">
              {plural(chapters.flatMap(({ files }) => files).length, 'level')}
            </span>
          </p>
        )}
        <div className="field-row">
          <Field label="Players">
            <NumberInput
              value={players}
              min={1}
              max={MAX_PLAYERS}
              onCommit={(count) => prefer(session, { [playersPreference(game)]: count })}
            />
          </Field>
          <Field label="Seed">
            <NumberInput
              value={seed}
              min={0}
              max={2 ** 32 - 1}
              onCommit={(labSeed) => prefer(session, { labSeed })}
            />
          </Field>
        </div>
        <button
          type="button"
          className="button primary"
          disabled={busy || !state?.disk}
          onClick={() => void runSimulation(session, game, folder)}
        >
          <Play /> Simulate
        </button>
        <p className="small soft">
          Bots play the levels in order, with any unsaved edits. They are not people.
        </p>
        {problem !== undefined && (
          <p className="lab-note" data-tone="bad" role="alert">
            {state?.trouble ?? `${state?.disk?.file}: ${problem} The form starts from the game’s defaults.`}
          </p>
        )}
      </div>
      <fieldset disabled={!state?.disk}>
        <Section title="Population">
          <PopulationFields {...fields} />
        </Section>
        <Section title="Economy">
          <EconomyFields {...fields} />
          {(problem !== undefined || !sameJson(settings, defaultSettings(game))) && (
            <button type="button" className="link" onClick={() => fields.onChange(defaultSettings(game))}>
              Use the default population and economy
            </button>
          )}
        </Section>
      </fieldset>
      {state && isUnsaved(state) && (
        <div className="stack unsaved-settings">
          <p className={`small ${clashes ? 'bad' : 'warn'}`} role="status" aria-label="Saved state">
            {clashes
              ? 'Another program has changed these settings. The form shows yours.'
              : 'Not saved. A simulation uses them all the same.'}
          </p>
          <div className="row">
            <button
              type="button"
              className="button grow"
              onClick={() => void (clashes ? store.keepMine(state.id) : store.save(state.id))}
            >
              {clashes ? 'Keep mine' : 'Save to the campaign'}
            </button>
            <button type="button" className="button" onClick={() => void store.discard(state.id)}>
              {clashes ? 'Take theirs' : 'Discard'}
            </button>
          </div>
        </div>
      )}
    </aside>
  );
}
