import { TestRunner } from 'vitest';
import { isHere } from '../../../build/testing/left-out';

/** Leaves the running test out under Wine. `lightsOn` calls it for any command that turns to Electron. */
export function needsElectron() {
  TestRunner.getCurrentTest()!.context.skip(isHere('wine'), 'There is no Electron for Wine.');
}
