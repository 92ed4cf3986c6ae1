import type { Prelude, Size } from '../program';
import { colourOf, DEFAULT_PALETTE, paletteNamed } from './colours';
import { quote, type Findings } from './findings';
import { forkOf } from './forks';
import { wordsOf, type Section } from './sections';

const SETTINGS = [
  ...['title', 'author', 'homepage', 'youtube', 'color_palette', 'background_color', 'text_color'],
  ...['again_interval', 'key_repeat_interval', 'realtime_interval', 'flickscreen', 'zoomscreen'],
];
const SWITCHES = [
  ...['run_rules_on_level_start', 'require_player_movement', 'noaction', 'noundo', 'norestart'],
  ...['norepeat_action', 'throttle_movement', 'scanline', 'debug', 'verbose_logging'],
];

function secondsOf(value: string): number | undefined {
  const seconds = Number(value);
  return seconds >= 0 && seconds < Infinity ? seconds : undefined;
}

function sizeOf(value: string): Size | undefined {
  const [width, height, ...rest] = value.split('x').map((part) => parseInt(part));
  return width > 0 && height > 0 && rest.length === 0 ? { width, height } : undefined;
}

export function readPrelude(section: Section, findings: Findings): Prelude {
  const given = new Map<string, { line: number; value: string }>();
  for (const { number: line, lead } of section.lines) {
    if (!lead) continue;
    const [typed] = wordsOf(lead);
    const word = typed.toLowerCase();
    const value = lead.slice(typed.length).trim();
    const fork = forkOf('prelude', word);
    const isSwitch = SWITCHES.includes(word);
    if (fork) findings.extension(line, quote(typed), fork);
    else if (!isSwitch && !SETTINGS.includes(word))
      findings.warn(line, `${quote(typed)} is not a setting of the prelude, so this line is ignored.`);
    else if (!isSwitch && !value) findings.warn(line, `${quote(typed)} needs a value after it.`);
    else {
      if (isSwitch && value) findings.warn(line, `${quote(typed)} is switched on, whatever follows it.`);
      if (given.has(word)) findings.warn(line, `${quote(typed)} is set twice. This line counts.`);
      given.set(word, { line, value });
    }
  }

  function setting<T>(word: string, wanted: string, read: (value: string) => T | undefined): T | undefined {
    const entry = given.get(word);
    const result = entry && read(entry.value.toLowerCase());
    if (entry && result === undefined)
      findings.warn(entry.line, `${word} needs ${wanted}, so ${quote(entry.value)} is ignored.`);
    return result;
  }
  const palette = setting('color_palette', "a palette's name or number", paletteNamed) ?? DEFAULT_PALETTE;
  const colour = (word: string): string | undefined =>
    setting(word, 'a colour, such as pink or #1412fa', (value) => colourOf(value, palette));
  const seconds = (word: string): number | undefined => setting(word, 'a number of seconds', secondsOf);
  const size = (word: string): Size | undefined => setting(word, 'a size, such as 10x8', sizeOf);

  return {
    title: given.get('title')?.value,
    author: given.get('author')?.value,
    homepage: given.get('homepage')?.value,
    palette,
    backgroundColour: colour('background_color') ?? '#000000',
    textColour: colour('text_color') ?? '#ffffff',
    againInterval: seconds('again_interval'),
    keyRepeatInterval: seconds('key_repeat_interval'),
    realtimeInterval: seconds('realtime_interval'),
    flickScreen: size('flickscreen'),
    zoomScreen: size('zoomscreen'),
    runRulesOnLevelStart: given.has('run_rules_on_level_start'),
    requirePlayerMovement: given.has('require_player_movement'),
    noAction: given.has('noaction'),
    noUndo: given.has('noundo'),
    noRestart: given.has('norestart'),
    noRepeatAction: given.has('norepeat_action'),
    throttleMovement: given.has('throttle_movement'),
  };
}
