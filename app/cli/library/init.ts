import type { Command } from 'commander';
import { plural } from '../../../shared/base/text';
import { UserError } from '../../disk/errors';
import { copySamples } from '../../workspace/samples';
import { findFiles } from '../../workspace/scan';
import { print, printJson, quoted } from '../output';

export function registerInit(program: Command, samplesFolder: string): void {
  program
    .command('init')
    .description('copy the sample workspace')
    .argument('<dir>', 'a new or empty folder')
    .option('--json', 'print one JSON document')
    .action(async (folder: string, { json }: { json?: boolean }) => {
      if (folder === '') throw new UserError('The folder name is empty; it must name a new or empty folder.');
      await copySamples(samplesFolder, folder);
      const { levels } = await findFiles(folder);
      if (json) return printJson({ folder, files: levels });
      print([
        `Copied ${plural(levels.length, 'sample level')} to ${folder}.`,
        `Next: levelwright open ${quoted(folder)}`,
      ]);
    });
}
