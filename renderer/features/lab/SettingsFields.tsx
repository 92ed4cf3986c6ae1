import type { ReactNode } from 'react';
import type { Population } from '../../../shared/core/campaignRules';
import type { Game } from '../../../shared/core/game';
import { percent } from '../../../shared/base/text';
import { campaignRulesOf, type LabSettings } from '../../../shared/lab/settings';
import { MAX_PATIENCE } from '../../../shared/level/labSettings';
import { NumberInput } from '../../ui/controls/NumberInput';
import { Tip } from '../../ui/controls/Tip';
import { Toggle } from '../../ui/controls/Toggle';

const FIRST_PATIENCE = { min: 3, max: 3 };

interface SettingsProps {
  readonly game: Game;
  readonly settings: LabSettings;
  readonly onChange: (settings: LabSettings) => void;
}

interface SettingProps {
  readonly label: string;
  readonly meaning?: string;
  readonly children: ReactNode;
}

function Setting({ label, meaning, children }: SettingProps): ReactNode {
  const name = <span className="grow">{label}</span>;
  return (
    <label className="row lab-setting">
      {meaning ? (
        <Tip label={meaning} side="right">
          {name}
        </Tip>
      ) : (
        name
      )}
      {children}
    </label>
  );
}

export function PopulationFields({ game, settings, onChange }: SettingsProps): ReactNode {
  const { shares, patience } = settings.population;
  const set = (change: Partial<Population>): void =>
    onChange({ ...settings, population: { ...settings.population, ...change } });
  const total = Object.values(shares).reduce((sum, share) => sum + share, 0);
  return (
    <>
      {game.bots.profiles.map(({ id, label, description }) => (
        <Setting key={id} label={label} meaning={description}>
          <NumberInput
            label={`Share of ${label}`}
            value={Number(shares[id].toFixed(3))}
            min={0}
            max={1}
            step={0.01}
            percent
            onCommit={(share) => set({ shares: { ...shares, [id]: share } })}
          />
        </Setting>
      ))}
      {Math.abs(total - 1) > 0.005 && (
        <p className="small warn">
          {total === 0
            ? 'At least one profile must play.'
            : `These add up to ${percent(total)}, so they are scaled to make 100%.`}
        </p>
      )}
      {campaignRulesOf(game).population.patience === null && (
        <Toggle
          label="Each bot has its own patience"
          on={patience === null}
          onChange={(own) => set({ patience: own ? null : FIRST_PATIENCE })}
        />
      )}
      {patience && (
        <div className="row lab-setting" role="group" aria-label="Patience">
          <Tip
            label="Each player quits after a number of losses in a row, drawn from this range."
            side="right"
          >
            <span className="grow">Losses before quitting</span>
          </Tip>
          <NumberInput
            label="Fewest losses before quitting"
            value={patience.min}
            min={1}
            max={MAX_PATIENCE}
            onCommit={(min) => set({ patience: { min, max: Math.max(min, patience.max) } })}
          />
          to
          <NumberInput
            label="Most losses before quitting"
            value={patience.max}
            min={1}
            max={MAX_PATIENCE}
            onCommit={(max) => set({ patience: { min: Math.min(max, patience.min), max } })}
          />
        </div>
      )}
    </>
  );
}

export function EconomyFields({ game, settings, onChange }: SettingsProps): ReactNode {
  const entries = Object.entries(campaignRulesOf(game).economy);
  if (entries.length === 0) return <p className="small soft">{game.title} has no economy.</p>;
  return entries.map(([name, { label, description, min, max, step }]) => (
    <Setting key={name} label={label} meaning={description}>
      <NumberInput
        label={label}
        value={settings.economy[name]}
        min={min}
        max={max}
        step={step}
        percent={min === 0 && max === 1 && step < 1}
        onCommit={(value) => onChange({ ...settings, economy: { ...settings.economy, [name]: value } })}
      />
    </Setting>
  ));
}
