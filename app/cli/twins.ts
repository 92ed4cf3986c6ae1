import type { Command } from 'commander';

export function registerTwins(program: Command, workerScript: string): void {
  void [program, workerScript];
}
