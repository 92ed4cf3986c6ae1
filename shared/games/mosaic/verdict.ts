import { hasBotWin, type BotResults, type Judgement, type ShipCheck } from '../../core/bots';
import { percent } from '../../base/text';
import { judgeAgainstTarget, settled } from '../../stats/target';

export const TOLERANCE = 0.05;
/** From this target up a level is meant to be easy, so luck may win it and skill need not show. */
const EASY_TARGET = 0.85;
const MOST_RANDOM_WINS = 0.15;
const LEAST_GAP = 0.03;
const MOST_GAP = 0.08;

const TARGET_UNSET: ShipCheck = {
  code: 'target-unset',
  passed: false,
  blocks: true,
  message: 'No bot target is set. Say, under Level, how often the bots should win.',
};

export function judge(results: BotResults, target: number | undefined): Judgement {
  const { profiles } = results;
  const { rate, low, high } = profiles.variable;
  const gap = settled(profiles.focused.rate - rate);
  const onTarget = judgeAgainstTarget({ label: 'Completion', rate, low, high }, target, TOLERANCE);
  const checks =
    target === undefined
      ? [TARGET_UNSET]
      : [
          ...onTarget.checks,
          ...(target < EASY_TARGET ? [luckCheck(profiles.random.rate), lowGapCheck(gap, rate)] : []),
          highGapCheck(gap),
        ];
  const failed = checks.filter(({ passed }) => !passed);
  const verdict = {
    ready: hasBotWin(results) && !failed.some(({ blocks }) => blocks),
    flags: failed.map(({ code }) => code).sort(),
  };
  const description = 'How much more often Focused wins than Variable: what an occasional slip costs.';
  return {
    ...onTarget,
    profile: 'variable',
    figures: [{ label: 'Skill gap', description, format: 'points', value: gap }],
    checks,
    printed: { verdict },
  };
}

function luckCheck(rate: number): ShipCheck {
  const passed = settled(rate - MOST_RANDOM_WINS) <= 0;
  const message = passed
    ? `Random taps seldom win (${percent(rate)}).`
    : `Random taps win ${percent(rate)}, over the ${percent(MOST_RANDOM_WINS)} limit. Add targets or a colour, or cut moves.`;
  return { code: 'random-too-high', passed, blocks: true, message };
}

function lowGapCheck(gap: number, rate: number): ShipCheck {
  const passed = gap >= LEAST_GAP;
  const cause =
    rate < TOLERANCE
      ? 'The level is too hard for skill to show'
      : rate > 1 - TOLERANCE
        ? 'The level is too easy for skill to show'
        : 'Luck decides most games';
  const message = passed
    ? 'Careful play pays off.'
    : `Care hardly pays: the skill gap is ${points(gap)}, under ${points(LEAST_GAP)}. ${cause}.`;
  return { code: 'skill-gap-low', passed, blocks: false, message };
}

function highGapCheck(gap: number): ShipCheck {
  const passed = gap <= MOST_GAP;
  const message = passed
    ? 'A slip is not punished too hard.'
    : `Slips cost a lot: the skill gap is ${points(gap)}, over ${points(MOST_GAP)}. The level may feel harsh.`;
  return { code: 'skill-gap-high', passed, blocks: false, message };
}

function points(share: number): string {
  const value = Math.round(share * 1000) / 10;
  return `${value} ${value === 1 ? 'point' : 'points'}`;
}
