// `npm test`: sets up, then runs every check and stops at the first that fails.
import { succeeds } from '../../main/system/electron/obstacles';
import { npmScript, runOrExit } from '../setup/commands';
import { A_DISPLAY, ensureDisplay } from '../setup/display';
import { prepareMachine, type Need } from '../setup/machine';

/** For the example client of `lights-on serve`. */
const LUA: Need = { packages: ['lua5.4', 'lua-socket'], isMet: () => succeeds('lua5.4', '-e', 'require "socket"') };

prepareMachine([A_DISPLAY, LUA]);
await ensureDisplay();

for (const step of ['build', 'lint', 'types', 'test:unit', 'test:e2e', 'test:installed']) {
  console.log(`\n== ${step} ==`);
  const start = performance.now();
  runOrExit(npmScript(step));
  console.log(`${step} took ${Math.round((performance.now() - start) / 1000)} s`);
}
