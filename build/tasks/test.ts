// `npm test` and `npm run test:long`: set up, then run the tests.
import { A_DISPLAY, VIRTUAL_SCREENS } from '../setup/display';
import { LUA } from '../setup/lua';
import { prepareMachine } from '../setup/machine';
import { runStepsOrExit } from '../setup/steps';

prepareMachine([A_DISPLAY, VIRTUAL_SCREENS, LUA]);

await runStepsOrExit(['build']);
if (process.argv.includes('--long')) await runStepsOrExit(['test:e2e --grep=@long'], ['test:unit --tagsFilter=long']);
else await runStepsOrExit(['test:installed', 'test:e2e --grep-invert=@long'], ['test:unit --tagsFilter=!long']);
