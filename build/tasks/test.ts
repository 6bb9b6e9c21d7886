// `npm test`: sets up, then runs every check and stops at the first that fails.
import { obstacleTo, succeeds } from '../../main/system/electron/obstacles';
import { InputError } from '../../shared/input-error';
import { npmScript, runOrExit } from '../setup/commands';
import { A_DISPLAY, ensureDisplay } from '../setup/display';
import { prepareMachine, type Need } from '../setup/machine';

/** For the example client of `lights-on serve`. */
const LUA: Need = { packages: ['lua5.4', 'lua-socket'], isMet: () => succeeds('lua5.4', '-e', 'require "socket"') };

const obstacle = obstacleTo(prepareMachine([A_DISPLAY, LUA]));
if (obstacle) throw new InputError(obstacle);
await ensureDisplay();

for (const step of ['build', 'lint', 'types', 'test:unit', 'test:e2e', 'test:installed']) {
  console.log(`\n== ${step} ==`);
  const start = performance.now();
  runOrExit(npmScript(step));
  console.log(`${step} took ${Math.round((performance.now() - start) / 1000)} s`);
}
