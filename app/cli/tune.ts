import type { Command } from 'commander';

export function registerTune(program: Command, workerScript: string): void {
  void [program, workerScript];
}
