import type { Command } from 'commander';

export function registerSuggest(program: Command, workerScript: string): void {
  void [program, workerScript];
}
