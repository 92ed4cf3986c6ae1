import type { Command } from 'commander';

export function registerDiff(program: Command, workerScript: string): void {
  void [program, workerScript];
}
