// `npm test`: sets up, then runs the tests.
import { A_DISPLAY, VIRTUAL_SCREENS } from '../setup/display';
import { LUA } from '../setup/lua';
import { prepareMachine } from '../setup/machine';
import { runStepsOrExit } from '../setup/steps';

prepareMachine([A_DISPLAY, VIRTUAL_SCREENS, LUA]);

await runStepsOrExit(['build']);
await runStepsOrExit(['test:installed', 'test:e2e'], ['test:unit']);
