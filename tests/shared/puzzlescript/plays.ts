// Plays whose ends were checked against PuzzleScript's own engine.
import type { ScriptParts } from '../../reference/generatedScripts';

/** In `end`, rows are divided by "/" and cells by spaces. A cell is its objects' letters, and "!" marks a win. */
export type Play = readonly [name: string, game: ScriptParts, keys: string, end: string];

const PUSH = '[ > P | AB ] -> [ > P | > AB ]';
const BODY = 'rigid [ > P | A ] -> [ > P | > A ]\n+ rigid [ moving A | A ] -> [ moving A | moving A ]';
const SPREAD = 'right [ C | no CD ] -> [ C | D ]\n[ D ] -> [ C ]';
const OPENS = 'run_rules_on_level_start';

export const PLAYS: readonly Play[] = [
  ['a push', { rules: PUSH, maps: 'pa.b' }, 'right right', '. p a b'],
  ['a turned push', { rules: PUSH, maps: './b/p' }, 'up', 'b/p/.'],
  ['layers pass through each other', { rules: PUSH, maps: 'pac' }, 'right', '. p ac'],
  ['a rule with a direction', { rules: `vertical ${PUSH}`, maps: 'pa.' }, 'right', 'p a .'],
  ['a property carried across', { rules: '[ > P | AC | ] -> [ P | | AC ]', maps: 'pc.' }, 'right', 'p . c'],
  [
    'a movement carried across',
    { rules: '[ moving P ] [ C ] -> [ P ] [ moving C ]', maps: 'pc/..' },
    'down',
    'p ./. c',
  ],
  ['a rule with a stray bracket', { rules: '[ > P ] -> [ A ] ]', maps: 'p.' }, 'right', '. p'],
  [
    'an ellipsis with company',
    { rules: '[ P | no B ... | C ] -> [ P | ... | D ]', maps: 'pac' },
    'up',
    'p a c',
  ],
  ['an ellipsis for an empty cell', { rules: '[ > P | C ] -> [ ... | P ]', maps: 'pc.' }, 'right', '. p .'],
  [
    'such an ellipsis orders the matches',
    { rules: 'vertical [ A | AC ] -> [ ... | ]', maps: 'p1/.1/.a' },
    'up',
    'p c/. ./. .',
  ],
  ['two objects for one layer of a cell', { legend: 'X = B and C and A', maps: 'px' }, 'up', 'p bc'],
  ['a character that is joined twice', { legend: 'x = A and C\nX = B and D', maps: 'px' }, 'up', 'p ac'],
  ['a character that is joined, then one object', { legend: 'x = A and C\nX = B', maps: 'px' }, 'up', 'p b'],
  ['an aggregate', { rules: '[ > P | 1 ] -> [ P | 2 ]', maps: 'p1a' }, 'right', 'p bde a'],
  [
    'no, after the arrow',
    { rules: '[ action P | ] -> [ action P | no BDE ]', maps: '1p2' },
    'action',
    'ac p .',
  ],
  ['an ellipsis', { rules: '[ > P | ... | A ] -> [ | ... | P ]', maps: 'p.a.a' }, 'right', '. . p . a'],
  [
    'two ellipses',
    { rules: '[ > P | ... | A | ... | B ] -> [ P | ... | B | ... | C ]', maps: 'pa.b' },
    'right',
    'p b . c',
  ],
  ['a late rule', { rules: 'late [ P C ] -> [ P D ]', maps: 'pc' }, 'right', '. dp'],
  ['a replacement keeps the movement', { rules: '[ P ] -> [ A ]', maps: 'p.' }, 'right', '. a'],
  ['a made object stands still', { rules: 'right [ > P | ] -> [ P | P ]', maps: 'pp..' }, 'right', 'p p . .'],
  ['a rigid body moves whole', { rules: BODY, maps: 'pa./.a.' }, 'right', '. p a/. . a'],
  ['a rigid body is blocked whole', { rules: BODY, maps: 'pa./.ab' }, 'right', 'p a ./. a b'],
  ['rules run once, in order', { rules: SPREAD, maps: 'pc...' }, 'tick', 'p c c . .'],
  ['a group repeats', { rules: SPREAD.replace('\n', '\n+ '), maps: 'pc...' }, 'tick', 'p c c c c'],
  ['a loop repeats', { rules: `startloop\n${SPREAD}\nendloop`, maps: 'pc...' }, 'tick', 'p c c c c'],
  ['again', { rules: '[ C ] -> [ right C ] again', maps: 'pc...' }, 'action', 'p . . . c'],
  [
    'undo takes back a whole chain',
    { rules: '[ C ] -> [ right C ] again', maps: 'pc...' },
    'action undo',
    'p c . . .',
  ],
  ['undo passes over idle turns', { maps: 'p.a' }, 'right right right undo', 'p . a'],
  ['cancel', { rules: 'late [ P C ] -> cancel', maps: 'p.c' }, 'right right', '. p c'],
  ['a rule restarts', { rules: 'late [ P C ] -> restart', maps: 'p.c' }, 'right right', 'p . c'],
  ['a checkpoint', { rules: 'late [ P C ] -> checkpoint', maps: 'pc.' }, 'right right restart', '. cp .'],
  ['a restart can be undone', { maps: 'p..' }, 'right restart undo', '. p .'],
  ['a restart can win', { rules: '[ > P ] -> restart', wins: 'no A', maps: 'p.' }, 'right', 'p .!'],
  ['the win command', { rules: '[ action P ] -> win' }, 'action', 'p .!'],
  ['all on', { rules: PUSH, wins: 'all C on AB\nsome P', maps: 'pac' }, 'right', '. p ac!'],
  ['every condition must hold', { rules: PUSH, wins: 'all C on AB\nno A', maps: 'pac' }, 'right', '. p ac'],
  [
    'rules at the start',
    { prelude: OPENS, rules: '[ A ] -> [ B ]', wins: 'no A', maps: 'pa' },
    'restart',
    'p b',
  ],
  [
    'the player must move',
    { prelude: 'require_player_movement', rules: '[ A ] -> [ B ]', maps: 'pa' },
    'right',
    'p a',
  ],
  [
    'a property tries a repeated object last',
    { legend: 'Both = A or C or A', rules: '[ action P ] [ Both ] -> [ P ] [ ]', maps: 'p1' },
    'action',
    'p a',
  ],
  [
    'tight typing',
    { rules: 'RIGHT[> p|Ab]->[> P|> aB](a (nested)\ncomment)', maps: 'Pa.' },
    'right',
    '. p a',
  ],
  ['a stray bracket', { rules: `${PUSH} (push))\n)`, maps: 'pa./)/...' }, 'right', '. p a/. . .'],
  ['a short row', { maps: 'p../a' }, 'right', '. p ./a a a'],
];
