import type { Feature } from '../../features/feature';
import { autoExport } from '../../features/autoExport';
import { check } from '../../features/check';
import { directors } from '../../features/directors';
import { formats } from '../../features/formats';
import { generate } from '../../features/generate';
import { git } from '../../features/git';
import { help } from '../../features/help';
import { history } from '../../features/history';
import { lab } from '../../features/lab';
import { library } from '../../features/library';
import { newGame } from '../../features/newGame';
import { playtest } from '../../features/playtest';
import { replace } from '../../features/replace';
import { shape } from '../../features/shape';
import { studies } from '../../features/studies';
import { suggest } from '../../features/suggest';
import { tuning } from '../../features/tuning';
import { twins } from '../../features/twins';
import { whatIf } from '../../features/whatIf';

/** Where several hand in parts for one place, such as a menu's group, they show in this order. */
export const FEATURES: readonly Feature[] = [
  library,
  history,
  replace,
  autoExport,
  git,
  formats,
  newGame,
  check,
  whatIf,
  playtest,
  shape,
  suggest,
  generate,
  tuning,
  twins,
  lab,
  directors,
  studies,
  help,
];
