import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import type { Params } from '../../../shared/core/sim';
import { DIFFICULTY, wantedKnobs } from '../../../shared/directors/knobs';
import { LevelForms, signalsOf } from '../../../shared/directors/player';
import { configText, knobConfig } from '../../../shared/directors/remoteConfig';
import { matchWord } from '../../../shared/level/normalise';
import type { GameOptions } from '../../games/commandGames';
import { writeOutputs, type OutputFile } from '../../outputs/guard';
import { remoteConfig } from '../../outputs/kinds';
import { UserError } from '../../disk/errors';
import { loadLevelForms, numbersSet } from './directorFiles';
import { changeLines, firebaseFile } from './firebaseFile';
import { print, printJson, tableLines, warn } from '../output';
import { collectOverride, type Override } from '../overrides';

interface KnobsOptions extends GameOptions {
  readonly set?: readonly Override[];
  readonly remoteConfig?: string;
  readonly firebase?: string;
  readonly new?: boolean;
  readonly json?: boolean;
}

export function registerKnobs(program: Command): void {
  program
    .command('knobs')
    .description("list a game's knobs, and export values for them")
    .argument('<game>', 'a game, or a level file whose own limits then apply')
    .option(
      '--set <knob=value>',
      'turn a knob, or set difficulty from 0 to 1; may be repeated',
      collectOverride,
    )
    .option('--remote-config <file>', 'write the values as one flat JSON object')
    .option('--firebase <file>', "merge them into your Firebase project's Remote Config template")
    .option('--new', 'with --firebase: start the template, for a project that has no parameters')
    .option('--json', 'print one JSON document')
    .action(knobs);
}

async function knobs(
  subject: string,
  { set = [], remoteConfig: file, firebase, new: isNew = false, json, games }: KnobsOptions,
): Promise<void> {
  if (isNew && firebase === undefined) throw new UserError('--new goes with --firebase.');
  const id = matchWord(
    subject,
    games.all.map((game) => game.id),
  );
  const named = games.all.find((game) => game.id === id);
  if (!named && !existsSync(subject)) {
    throw new UserError(
      `"${subject}" must be ${games.all.map((game) => game.id).join(', ')} or a level file. For a game of your own, give one of its levels.`,
    );
  }
  const forms = named
    ? new LevelForms(named, named.parse(named.blank()).level, { role: 'regular' })
    : await loadLevelForms(subject, games);
  const { game } = forms;
  const asked = numbersSet(
    set,
    [...new Set([...Object.keys(game.knobs), DIFFICULTY])],
    `${game.title} has no knob`,
  );
  const turned = named ? { knobs: forEveryLevel(forms, asked), refusals: [] } : forms.under(asked);
  const values = knobConfig(game, turned.knobs);
  for (const refusal of turned.refusals) warn(refusal);
  for (const [name, value] of Object.entries(asked)) {
    const taken = name === DIFFICULTY ? value : values[name];
    if (taken !== value && turned.refusals.length === 0)
      warn(`"${name}" cannot be ${value}, so it is ${taken}.`);
  }
  const names = Object.keys(game.knobs);
  const files: OutputFile[] =
    file === undefined ? [] : [[file, configText(values), remoteConfig('knobs', names)]];
  const template =
    firebase === undefined
      ? undefined
      : await firebaseFile(firebase, isNew, game, values, DIFFICULTY in asked ? names : Object.keys(asked));
  await writeOutputs(template ? [...files, template.output] : files);
  const signals = Object.keys(signalsOf(game));
  if (json)
    return printJson({ game: game.id, knobs: game.knobs, signals, values, changes: template?.changes });
  const figures = ['Least', 'Most', 'Step', 'Value'].map((label) => ({ label, align: 'right' as const }));
  const rows = Object.entries(game.knobs).map(([name, { label, min, max, step }]) =>
    [name, label, min, max, step, values[name] ?? "the level's own"].map(String),
  );
  print([
    ...tableLines([{ label: 'Knob' }, { label: 'Meaning' }, ...figures], rows),
    '',
    `Signals: ${signals.join(', ')}.`,
    ...(template ? ['', ...changeLines(firebase!, template.changes)] : []),
  ]);
}

/** A blank level stands for the game, so its refusals do not count, nor what `difficulty` makes of its own values. */
function forEveryLevel({ game, level }: LevelForms, asked: Params): Params {
  const wanted = Object.entries(wantedKnobs(game, level, asked));
  return Object.fromEntries(
    wanted.filter(([name]) => !game.knobs[name].replacesOwn || Object.hasOwn(asked, name)),
  );
}
