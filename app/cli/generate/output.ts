import { plural } from '../../../shared/base/text';
import type { Game } from '../../../shared/core/game';
import type { Generation } from '../../../shared/generate/generate';
import { describeAim, type Aim } from '../../../shared/generate/request';
import { findingsJson } from '../output';
import { figures } from '../suggest/output';
import type { Written } from './files';

interface GenerateOutcome {
  readonly file: string;
  readonly game: Game;
  readonly aim: Aim;
  readonly count: number;
  readonly seed: number;
  readonly generation: Generation;
  readonly written: readonly Written[];
}

export function generateJson({ file, game, aim, count, seed, generation, written }: GenerateOutcome): object {
  return {
    ...{ file, game: game.id, shortest: aim.shortest ?? null, target: aim.target ?? null, count, seed },
    ...{ found: written.length, tried: generation.tried, twins: generation.twins },
    end: generation.end ?? 'stopped',
    levels: written.map((level) => ({
      file: level.file,
      name: level.document.name,
      metrics: level.metrics,
      findings: findingsJson(level.findings),
      result: level.result,
    })),
  };
}

export function generateLines({
  game,
  aim,
  generation: { tried, twins },
  written,
}: GenerateOutcome): string[] {
  const dropped = twins > 0 ? `, and dropped ${plural(twins, 'twin')}` : '';
  // A climb's drafts are counted when it ends, so 0 does not mean that none was tried.
  const effort = tried > 0 ? ` Tried ${plural(tried, 'draft')}${dropped}.` : '';
  return [
    ...written.map((level) => `${level.file}  ${figures(game, level)}`),
    ...(written.length > 0 ? [''] : []),
    `Wrote ${plural(written.length, 'level')} ${describeAim(aim)}.${effort}`,
  ];
}

export function shortfall({ count, generation: { end }, written }: GenerateOutcome): string {
  const found = `Found ${written.length === 0 ? 'none' : `only ${written.length}`} of the ${plural(count, 'level')} asked for`;
  return end === 'barren'
    ? `${found}, and the search has stopped finding new ones. Widen the goal, freeze less, or start from a roomier level.`
    : `${found} before the search was stopped. More --seconds, or a goal nearer the starting level, may find the rest.`;
}
