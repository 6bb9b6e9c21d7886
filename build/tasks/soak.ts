// `npm run soak [-- --kills N --minutes N --files N --seed N]`: the tests that are too long for `npm test`.
import { Command } from 'commander';
import { wholeNumber } from '../../main/cli/options';
import { npmScript, playwright, runOrExit } from '../setup/commands';
import { A_DISPLAY } from '../setup/display';
import { prepareMachine } from '../setup/machine';

const settings = new Command('npm run soak --')
  .option('--kills <N>', 'how many times to kill the app during play and typing', wholeNumber(1, 100_000), 200)
  .option('--minutes <N>', 'how long to watch memory while the computer plays', wholeNumber(1, 1440), 10)
  .option('--files <N>', 'how many files each of the checker’s generators makes', wholeNumber(10, 100_000), 1000)
  .option('--seed <N>', 'chooses the files, the moves, the typing and the moments', wholeNumber(0, 2 ** 32 - 1), 1)
  .parse()
  .opts();
process.env.LIGHTS_ON_SOAK = JSON.stringify(settings);

prepareMachine([A_DISPLAY]);
await import('../bundle');
runOrExit([...npmScript('test:unit'), '--', 'harmless-edits', 'one-token-mistakes']);
runOrExit(playwright('e2e/soak'));
