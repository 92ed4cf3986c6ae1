import type { Row } from './row';

export async function run(): Promise<Row[]> {
  return [];
}
