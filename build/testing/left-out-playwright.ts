import type { Reporter, TestCase } from '@playwright/test/reporter';
import { printLeftOut } from './left-out';

export default class LeftOutReporter implements Reporter {
  readonly #tests: Parameters<typeof printLeftOut>[0] = [];

  onTestEnd(test: TestCase) {
    const reason = test.annotations.find(({ type }) => type === 'skip')?.description;
    if (reason) this.#tests.push({ name: test.titlePath().slice(2).join(': '), reason });
  }

  onEnd() {
    printLeftOut(this.#tests);
  }
}
