// `npm test`: sets up, then runs every check.
import { A_DISPLAY, VIRTUAL_SCREENS } from '../setup/display';
import { LUA } from '../setup/lua';
import { prepareMachine } from '../setup/machine';
import { runStepsOrExit } from '../setup/steps';

prepareMachine([A_DISPLAY, VIRTUAL_SCREENS, LUA]);

await runStepsOrExit(['build']);
await runStepsOrExit(['test:e2e', 'test:installed'], ['lint', 'types', 'test:unit']);
