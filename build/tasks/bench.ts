// `npm run bench [-- NAMES]`: sets up, builds, and runs the benchmarks.
import { runOrExit, script } from '../setup/commands';
import { A_DISPLAY, ensureDisplay } from '../setup/display';
import { prepareMachine } from '../setup/machine';

prepareMachine([A_DISPLAY]);
await ensureDisplay();
runOrExit(script('build/bundle.ts'));
runOrExit(script('build/bench/run.ts', ...process.argv.slice(2)));
