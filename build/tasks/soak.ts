// `npm run soak [-- --kills N --minutes N --files N --hand-ins N --seed N]`: the tests that are too long for `npm test`.
import { Command } from 'commander';
import { wholeNumber } from '../../main/cli/options';
import { succeeds } from '../../main/system/electron/obstacles';
import { npmScript, playwright, runOrExit } from '../setup/commands';
import { A_DISPLAY } from '../setup/display';
import { prepareMachine } from '../setup/machine';

const settings = new Command('npm run soak --')
  .option('--kills <N>', 'how many times to kill the app during play and typing', wholeNumber(1, 100_000), 1000)
  .option('--minutes <N>', 'how long to watch memory while the computer plays', wholeNumber(1, 1440), 10)
  .option('--files <N>', 'how many files each of the checker’s generators makes', wholeNumber(10, 100_000), 1000)
  .option('--hand-ins <N>', 'how many times to hand in to a folder that misbehaves', wholeNumber(20, 5000), 1000)
  .option('--seed <N>', 'chooses the files, the moves, the typing and the moments', wholeNumber(0, 2 ** 32 - 1), 1)
  .parse()
  .opts();
process.env.LIGHTS_ON_SOAK = JSON.stringify(settings);

prepareMachine([A_DISPLAY]);
await import('../bundle');
runOrExit([...npmScript('test:unit'), '--', 'harmless-edits', 'one-token-mistakes']);
// The hand-ins fill a small disk. In a namespace of its own, nothing else sees it, and it goes when the run does.
const OWN_MOUNTS = ['--mount', ...(process.getuid?.() === 0 ? [] : ['--map-root-user'])];
if (process.platform === 'linux' && succeeds('unshare', ...OWN_MOUNTS, 'true')) {
  runOrExit(['unshare', ...OWN_MOUNTS, 'env', 'LIGHTS_ON_MAY_MOUNT=1', ...playwright('e2e/soak', 'hand-ins')]);
} else runOrExit(playwright('e2e/soak', 'hand-ins'));
runOrExit(playwright('e2e/soak', 'kills'));
runOrExit(playwright('e2e/soak', 'memory'));
