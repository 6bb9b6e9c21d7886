import type { Reporter, TestModule, TestResultSkipped } from 'vitest/node';
import { printLeftOut } from './left-out';

export default class LeftOutReporter implements Reporter {
  onTestRunEnd(modules: readonly TestModule[]) {
    printLeftOut(
      modules.flatMap((module) =>
        [...module.children.allTests('skipped')].flatMap((test) => {
          const { leftOut = (test.result() as TestResultSkipped).note } = test.meta() as { leftOut?: string };
          return leftOut ? [{ name: `${module.relativeModuleId}: ${test.fullName}`, reason: leftOut }] : [];
        }),
      ),
    );
  }
}
