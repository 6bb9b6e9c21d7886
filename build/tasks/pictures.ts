// `npm run pictures [-- --grep NAME]`: retakes the manual's pictures, in docs/images.
import { playwright, runOrExit } from '../setup/commands';
import { A_DISPLAY, VIRTUAL_SCREENS } from '../setup/display';
import { prepareMachine } from '../setup/machine';

prepareMachine([A_DISPLAY, VIRTUAL_SCREENS]);
await import('../bundle');
runOrExit(playwright('e2e/pictures', ...process.argv.slice(2)));
