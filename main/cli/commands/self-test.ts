import type { Command } from 'commander';
import { InputError } from '../../../shared/input-error';
import { notBlank } from '../options';

export function define(command: Command): void {
  command
    .description('Prove that this machine can run Lights On, in under a minute. It touches nobody’s work.')
    .option('--data-dir <DIR>', 'try saving in this folder, in place of the usual one', notBlank)
    .action(async ({ dataDir }: { dataDir?: string }) => {
      // Loaded late, because the arguments are first read under plain Node, which has no window and no sandbox.
      const { testThisMachine } = await import('../../app/self-test');
      const failures = await testThisMachine(dataDir, console.log);
      if (failures > 0) throw new InputError(`This machine is not ready: ${failures} of the lines above say FAIL.`);
    });
}
