import type { Finding } from '../../core/finding';
import type { JsonObject, JsonPath } from '../../base/json';
import { describeIssues, describePath, integer, oneOf, z, type Problem } from '../../base/validation';
import { capitalise } from '../../base/text';
import { builtArms, looseId, ROOT, type BuiltArm } from './arms';
import type { Arm, ArmId, BalanceLevel, Card, Check, PieceColor } from './types';
import { armName, signed } from './wording';

export { armName };

export const HOOKS: readonly number[] = [-3, -2, -1, 1, 2, 3];
export const PIECE_COLORS = ['red', 'cobalt', 'yellow', 'black', 'white'] as const satisfies PieceColor[];
export const DEFAULT_COLOR: PieceColor = 'white';
const MAX_DISTANCE = 3;
export const MAX_THRESHOLD = 30;
export const MAX_WIND = 9;
export const MAX_WEIGHT = 9;
export const MAX_PIECES = 10;
export const MAX_DECOYS = 3;
export const MAX_LOOSE_ARMS = 2;
export const MAX_CARDS = 4;
/** Built and loose together. */
export const MAX_ARMS = 5;
export const MAX_DEPTH = 3;
/** A level with more placements is not searched. */
export const MAX_PLACEMENTS = 1e9;

const under = (id: ArmId): ArmId[] => HOOKS.map((hook) => `${id}/${hook}`);
/** Every arm that any level can have. */
export const ARM_IDS: readonly ArmId[] = [
  ROOT,
  ...under(ROOT),
  ...under(ROOT).flatMap(under),
  ...Array.from({ length: MAX_LOOSE_ARMS }, (_, i) => looseId(i)),
];

const hook = z.literal(HOOKS, { error: '-3, -2, -1, 1, 2 or 3' }).meta({ type: 'integer' });
const weight = integer(1, MAX_WEIGHT);
const color = oneOf(PIECE_COLORS);
const hooks = z.array(hook, { error: 'a list of 1 to 6 different hooks' }).min(1).max(HOOKS.length);
const fixedWeight = z.looseObject(
  { hook, weight },
  { error: 'a weight such as { "hook": -2, "weight": 1 }' },
);

const armFields = {
  hooks,
  wind: integer(-MAX_WIND, MAX_WIND).default(0),
  locked: z.array(hook, { error: 'a list of hooks' }).default([]),
  fixed: z.array(fixedWeight, { error: 'a list of fixed weights' }).default([]),
};
const subArms: z.ZodType<Arm['arms']> = z
  .array(
    z.lazy(() => subArm),
    { error: 'a list of arms' },
  )
  .default([]);
const subArm = z.looseObject(
  { hook, ...armFields, arms: subArms },
  { error: 'an arm such as { "hook": 2, "hooks": [-1, 1] }' },
);

const piece = z.looseObject(
  {
    weight,
    color: color.default(DEFAULT_COLOR),
    hidden: z.boolean({ error: 'true or false' }).default(false),
  },
  { error: 'a piece such as { "weight": 2, "color": "red" }' },
);

const card = z.discriminatedUnion(
  'kind',
  [
    z.looseObject({ kind: z.literal('side'), color, side: oneOf(['left', 'right']) }),
    z.looseObject({ kind: z.literal('distance'), color, distance: integer(1, MAX_DISTANCE) }),
    z.looseObject({ kind: z.literal(['together', 'apart']), color }),
  ],
  {
    error: kindOrExample(
      'side, distance, together or apart',
      'a card such as { "kind": "apart", "color": "red" }',
    ),
  },
);

// Any object is a valid step. The first branch only tells the reader and the writer what one looks like.
const step = z.union(
  [
    z.looseObject({ piece: z.int(), loose: z.int(), arm: z.enum(ARM_IDS), hook: z.int() }).partial(),
    z.looseObject({}),
  ],
  { error: 'a step such as { "piece": 0, "arm": "root", "hook": -2 }' },
);
const check = z.discriminatedUnion(
  'kind',
  [
    z.looseObject({
      kind: z.literal(['slip', 'order']),
      steps: z.array(step, { error: 'a list of 1 or more steps' }).min(1),
    }),
    z.looseObject({ kind: z.literal(['loose-arm', 'cards', 'weigh']) }),
  ],
  { error: kindOrExample('slip, order, loose-arm, cards or weigh', 'a check such as { "kind": "cards" }') },
);

/** A union has one message for a wrong `kind` and for an entry that is no object at all. */
function kindOrExample(kinds: string, example: string): (issue: { readonly code?: string }) => string {
  return (issue) => (issue.code === 'invalid_union' ? kinds : example);
}

export const levelSchema = z.looseObject({
  slipThreshold: integer(0, MAX_THRESHOLD).default(0),
  arm: z.looseObject(
    { ...armFields, arms: subArms },
    { error: 'an arm such as { "hooks": [-2, -1, 1, 2] }' },
  ),
  tray: z
    .array(piece, { error: `a list of 1 to ${MAX_PIECES} pieces` })
    .min(1)
    .max(MAX_PIECES),
  decoys: integer(0, MAX_DECOYS).default(0),
  looseArms: z
    .array(z.looseObject({ hooks }, { error: 'an arm such as { "hooks": [-1, 1] }' }), {
      error: `a list of at most ${MAX_LOOSE_ARMS} arms`,
    })
    .max(MAX_LOOSE_ARMS)
    .default([]),
  cards: z
    .array(card, { error: `a list of at most ${MAX_CARDS} cards` })
    .max(MAX_CARDS)
    .default([]),
  checks: z.array(check, { error: 'a list of checks' }).default([]),
});

const PROBLEMS_LISTED = 6;

export function parseLevel(document: JsonObject): { level?: BalanceLevel; findings: Finding[] } {
  const { data, error } = levelSchema.safeParse(document);
  if (!data) return { findings: [invalidLevel(describeIssues(document, error.issues))] };
  const level: BalanceLevel = {
    slipThreshold: data.slipThreshold,
    arm: knownArmFields(data.arm),
    tray: data.tray.map(({ weight, color, hidden }) => ({ weight, color, hidden })),
    decoys: data.decoys,
    looseArms: data.looseArms.map(({ hooks }) => ({ hooks })),
    cards: data.cards.map(knownCardFields),
    checks: data.checks as readonly Check[],
    preview: true,
    slipBonus: 0,
  };
  const problems = [...limitProblems(level)];
  return problems.length > 0 ? { findings: [invalidLevel(problems)] } : { level, findings: [] };
}

function knownArmFields({ hooks, wind, locked, fixed, arms }: Arm): Arm {
  return {
    hooks,
    wind,
    locked,
    fixed: fixed.map(({ hook, weight }) => ({ hook, weight })),
    arms: arms.map((arm) => ({ hook: arm.hook, ...knownArmFields(arm) })),
  };
}

function knownCardFields(card: Card): Card {
  const { color } = card;
  if (card.kind === 'side') return { kind: card.kind, color, side: card.side };
  if (card.kind === 'distance') return { kind: card.kind, color, distance: card.distance };
  return { kind: card.kind, color };
}

/** The limits that span several fields. */
function* limitProblems({ arm, looseArms, tray, decoys }: BalanceLevel): Generator<Problem> {
  const built = builtArms(arm);
  for (const one of built) {
    yield* repeatedHooks(one.arm.hooks, one.path);
    yield* misusedHooks(one);
    if (one.depth === MAX_DEPTH + 1) {
      const message = `${capitalise(armName(one.id))} is ${one.depth} arms deep; the most is ${MAX_DEPTH}.`;
      yield { path: one.path, message };
    }
  }
  for (const [i, { hooks }] of looseArms.entries()) yield* repeatedHooks(hooks, ['looseArms', i]);
  const arms = built.length + looseArms.length;
  if (arms > MAX_ARMS) {
    const message = `The level has ${arms} arms, built and loose together; the most is ${MAX_ARMS}.`;
    yield { path: ['arm'], message };
  }
  if (decoys >= tray.length) {
    const message = `"decoys" is ${decoys}; it must be less than the number of pieces, which is ${tray.length}.`;
    yield { path: ['decoys'], message };
  }
}

function* repeatedHooks(hooks: readonly number[], path: JsonPath): Generator<Problem> {
  for (const hook of new Set(hooks.filter((one, i) => hooks.indexOf(one) < i))) {
    const list = describePath([...path, 'hooks']);
    yield { path, message: `${list} has ${signed(hook)} more than once; an arm's hooks must all differ.` };
  }
}

function* misusedHooks({ id, arm, path }: BuiltArm): Generator<Problem> {
  const uses = [
    ...arm.locked.map((hook) => ({ hook, what: 'a lock' })),
    ...arm.fixed.map(({ hook }) => ({ hook, what: 'a fixed weight' })),
    ...arm.arms.map(({ hook }) => ({ hook, what: 'a sub-arm' })),
  ];
  const name = capitalise(armName(id));
  const firstUse = new Map<number, string>();
  for (const { hook, what } of uses) {
    const earlier = firstUse.get(hook);
    if (!arm.hooks.includes(hook)) {
      yield { path, message: `${name} has ${what} at ${signed(hook)}, which is not one of its "hooks".` };
    } else if (earlier) {
      yield {
        path,
        message: `${name} has ${earlier} and ${what} at ${signed(hook)}; a hook takes one thing.`,
      };
    } else firstUse.set(hook, what);
  }
}

function invalidLevel(problems: readonly Problem[]): Finding {
  const listed = problems.slice(0, PROBLEMS_LISTED).map((problem) => problem.message);
  const unlisted = problems.length - listed.length;
  return {
    code: 'invalid-level',
    severity: 'error',
    title: 'Not a valid level',
    message: listed.join(' ') + (unlisted > 0 ? ` And ${unlisted} more.` : ''),
    why: 'The level cannot be played, solved or exported as it is.',
    fix: 'Change each value named to one that is allowed.',
    place: { fields: problems.map((problem) => problem.path) },
  };
}

/** `checks` are the designer's, and no part of play. */
export function spellOut(document: JsonObject): JsonObject {
  const { checks, ...filled } = levelSchema.safeParse(document).data ?? {};
  return { ...document, ...(filled as JsonObject) };
}

export function blankLevel(): JsonObject {
  return {
    slipThreshold: 6,
    arm: { hooks: [-2, -1, 1, 2] },
    tray: [
      { weight: 2, color: 'red' },
      { weight: 1, color: 'cobalt' },
    ],
  };
}
