import { type Seek, stepAfter } from '../../../shared/history';
import type {
  CountersExplanation,
  ExplanationsView,
  LightsExplanation,
  SearchMethod,
  SearchView,
} from '../../../shared/machines/explanations';
import type { Machine, MachinePart } from '../../../shared/machines/machine';
import { JobWorker } from '../../jobs/job-worker';
import { OneAtATime } from '../../jobs/one-at-a-time';
import type { MachineJobs } from '../machines.worker';
import { searchStep } from './search-steps';

/** What the Search and Equations tabs show of a machine, and how far the search has been stepped. */
export class MachineExplanations {
  readonly #worker = new JobWorker<MachineJobs>('machines');
  readonly #working = new OneAtATime();
  #lights: LightsExplanation | undefined;
  #counters: CountersExplanation | undefined;
  #method: SearchMethod = 'breadth-first';
  #step = 0;

  constructor(private readonly onChange: () => void) {}

  get view(): ExplanationsView {
    return { lights: this.#lightsView, counters: this.#counters };
  }

  async explain(machine: Machine, part: MachinePart): Promise<void> {
    this.#lights = this.#counters = undefined;
    this.#step = 0;
    await this.#working.start(async (signal) => {
      if (part === 'lights') this.#lights = await this.#worker.run('explainLights', machine, { signal });
      else this.#counters = await this.#worker.run('explainCounters', machine, { signal });
      this.onChange();
    });
  }

  setMethod(method: SearchMethod): void {
    this.#method = method;
    this.onChange();
  }

  seek(seek: Seek): void {
    const { step = 0, last = 0 } = this.#lightsView ?? {};
    this.#step = stepAfter(seek, step, last);
    this.onChange();
  }

  get #lightsView(): SearchView | undefined {
    if (!this.#lights) return undefined;
    const { searches, elimination } = this.#lights;
    const trace = searches[this.#method];
    const eliminationSteps = elimination.length - 1;
    const last = Math.max(trace.steps, eliminationSteps);
    const step = Math.min(this.#step, last);
    return {
      step,
      last,
      method: this.#method,
      search: searchStep(trace, this.#method, step),
      elimination: elimination[Math.min(step, eliminationSteps)],
      eliminationSteps,
    };
  }
}
