// The layers that docs/dev/architecture.md describes. `npm run check:imports` enforces them.

/** What each top folder may import, besides itself. */
const RUNTIMES = { shared: [], app: ['shared'], electron: ['app', 'shared'], renderer: ['shared'] };

/** Each folder may import only those before it. */
const LAYERS = {
  renderer: ['ui', 'session', 'board', 'games', 'features', 'pages'],
  shared: [
    ...['base', 'csv', 'core', 'stats', 'level', 'puzzlescript', 'userGames', 'codecs', 'api'],
    ...[
      'check',
      'twins',
      'directors',
      'campaign',
      'suggest',
      'generate',
      'whatIf',
      'tuning',
      'library',
      'lab',
      'studies',
    ],
    'games',
  ],
};

const GAME = '^(?:shared|renderer)/games/([^/]+)/';
const GAME_LISTS = '^(?:shared/games/[^/]+|renderer/games/[a-z]*[rR]egistry[.]ts)$';

const anyOf = (names) => `(?:${names.join('|')})`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    forbid('no-cycle', {}, { circular: true }),
    { ...forbid('no-folder-cycle', {}, { circular: true }), scope: 'folder' },
    forbid('unresolved', {}, { couldNotResolve: true, path: '^[.]' }),

    ...Object.entries(RUNTIMES).map(([top, below]) =>
      forbid(
        'runtimes',
        { path: `^${top}/` },
        {
          dependencyTypes: ['local'],
          pathNot: [`^${anyOf([top, ...below])}/`, ...(top === 'shared' ? [] : ['^package[.]json$'])],
        },
      ),
    ),
    forbid('no-node', { path: '^(?:shared|renderer)/' }, { dependencyTypes: ['core'] }),
    forbid(
      'no-electron',
      { pathNot: '^electron/' },
      { path: '(?:^|node_modules/)electron(?:/|$)', dependencyTypesNot: ['local'] },
    ),

    ...Object.entries(LAYERS).flatMap(([top, layers]) => [
      ...layers.map((layer, i) =>
        forbid(
          'layers',
          { path: `^${top}/${layer}/` },
          { path: `^${top}/`, pathNot: `^${top}/${anyOf(layers.slice(0, i + 1))}/` },
        ),
      ),
      forbid('in-no-layer', { path: `^${top}/`, pathNot: `^${top}/${anyOf(layers)}/` }, {}),
    ]),

    forbid(
      'inside-of-a-feature',
      { path: '^renderer/(features/[^/]+/|pages/|features/[^/]+$)' },
      {
        path: '^renderer/features/[^/]+/',
        pathNot: ['^renderer/$1', '^renderer/features/[^/]+/(?:index|kit)[.]ts$'],
      },
    ),
    forbid(
      'another-page',
      { path: '^renderer/pages/([^/]+)/' },
      { path: '^renderer/pages/', pathNot: '^renderer/pages/$1/' },
    ),
    forbid(
      'editor-in-the-testers-page',
      { path: '^renderer/pages/tester/' },
      { path: '^renderer/(?:features/|games/registry)', reachable: true },
    ),

    forbid('inside-of-a-game', { pathNot: [GAME, GAME_LISTS] }, { path: GAME }),
    forbid(
      'another-game',
      { path: GAME },
      { path: '^(?:shared|renderer)/games/', pathNot: '^(?:shared|renderer)/games/$1/' },
    ),
    forbid(
      'rules-stand-alone',
      { path: '^shared/games/[^/]+/' },
      { path: '^shared/', pathNot: '^shared/(?:base|core|stats|games)/' },
    ),
  ],
  options: {
    // Imports of types count too.
    tsPreCompilationDeps: true,
    doNotFollow: { path: 'node_modules' },
    skipAnalysisNotInRules: true,
  },
};
