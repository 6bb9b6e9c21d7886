import { messageOf } from '../../shared/input-error';
import type { Jump, Subject } from '../../shared/ipc/stepper';
import type { Overview, StepView } from '../../shared/stepper/view';
import { call } from '../ipc.svelte';

const KEYS: Partial<Record<string, Jump>> = {
  ArrowRight: { to: 'next' },
  ArrowLeft: { to: 'back' },
  PageDown: { to: 'next' },
  PageUp: { to: 'back' },
  o: { to: 'over' },
  u: { to: 'out' },
  Home: { to: 'step', step: 0 },
  End: { to: 'step', step: Number.MAX_SAFE_INTEGER },
};

/** The window's side of one recording: which step is in view. */
export class Stepping {
  overview: Overview | undefined = $state.raw();
  view: StepView | undefined = $state.raw();
  failure: string | undefined = $state();

  readonly #id = crypto.randomUUID();
  /** Each jump starts from where the last one landed, so they wait their turn. */
  readonly #jumps: Jump[] = [];

  constructor(private readonly subject: Subject) {}

  /** Has the recording made, and keeps it until the function returned is called. */
  open(): () => void {
    const id = this.#id;
    call('stepper:open', { id, subject: this.subject }).then(
      (overview) => ([this.overview, this.view] = [overview, overview?.opening]),
      (error) => (this.failure = `It could not be recorded. ${messageOf(error)}`),
    );
    return () => void call('stepper:close', { id });
  }

  reopen(): void {
    this.view = this.overview?.opening;
  }

  async jump(jump: Jump): Promise<void> {
    const jumps = this.#jumps;
    // The slider sends more than can be drawn, and only its last matters.
    if (jump.to === 'step') jumps.splice(1);
    if (jumps.push(jump) > 1) return;
    try {
      for (; this.view && jumps.length > 0; jumps.shift()) {
        this.view = (await call('stepper:jump', { id: this.#id, from: this.view.step, jump: jumps[0] })) ?? this.view;
      }
    } finally {
      jumps.length = 0;
    }
  }

  /** A board takes the arrows for itself, and so does the slider. */
  takeKey(event: KeyboardEvent): void {
    const jump = KEYS[event.key] ?? KEYS[event.key.toLowerCase()];
    const isSliders = event.target instanceof HTMLInputElement && event.key.length > 1;
    if (!jump || isSliders || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    void this.jump(jump);
  }
}
