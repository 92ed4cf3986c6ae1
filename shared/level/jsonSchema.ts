import type { Game } from '../core/game';
import type { z } from '../base/validation';
import { campaignSchema } from './campaign';
import { levelSchema } from './envelope';
import { labSettingsSchema } from './labSettings';
import { layOut } from './layout';
import { toJsonSchema } from './shape';

export interface TextFile {
  readonly path: string;
  readonly text: string;
}

/** The JSON Schemas of a campaign and of each game's levels, as the editor writes them. */
export function schemaFiles(games: readonly Game[]): TextFile[] {
  return [
    schemaFile('campaign', 'Levelwright campaign', campaignSchema.extend(labSettingsSchema.shape)),
    ...games.map((game) => schemaFile(game.id, `${game.title} level`, levelSchema(game))),
  ];
}

export function schemaPath(stem: string): string {
  return `schemas/${stem}.schema.json`;
}

export function schemaFile(stem: string, title: string, schema: z.ZodType): TextFile {
  // Strict validators refuse a keyword that they do not know, and these are only for the reader and the writer.
  const standard = JSON.stringify(toJsonSchema(schema), (key, value: unknown) =>
    key === 'gridLetters' || (key === 'oneLine' && value === true) ? undefined : value,
  );
  const { $schema, ...rules } = JSON.parse(standard) as Record<string, string>;
  return { path: schemaPath(stem), text: layOut({ $schema, title, ...rules }) };
}
