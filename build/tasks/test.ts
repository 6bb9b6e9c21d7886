// `npm test`: sets up, then runs every check.
import { A_DISPLAY, VIRTUAL_SCREENS } from '../setup/display';
import { LUA } from '../setup/lua';
import { prepareMachine } from '../setup/machine';
import { runStepsOrExit } from '../setup/steps';

prepareMachine([A_DISPLAY, VIRTUAL_SCREENS, LUA]);

await runStepsOrExit(['build']);
// Each list starts with what leaves a core idle, and ends with what fills them all.
await runStepsOrExit(['test:installed', 'test:e2e'], ['lint', 'types', 'test:unit']);
