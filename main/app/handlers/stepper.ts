import { stepperChannels } from '../../../shared/ipc/stepper';
import { OneAtATime } from '../../jobs/one-at-a-time';
import { freshInterpreter, warmUp } from '../../python/pool';
import { openStepper } from '../../stepper/open';
import type { Stepper } from '../../stepper/stepper';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  const recording = new OneAtATime();
  let open: { id: string; stepper?: Stepper } | undefined;

  function close(): void {
    recording.stop();
    open = undefined;
  }

  context.window.webContents.on('render-process-gone', close);

  const routes = handle(stepperChannels, {
    async 'stepper:open'({ id, subject }) {
      const opening: typeof open = (open = { id });
      await recording.start(async (signal) => {
        opening.stepper = await openStepper(subject, { freshInterpreter, signal });
        warmUp();
      });
      return opening.stepper?.overview();
    },
    'stepper:jump': ({ id, from, jump }) => (open?.id === id ? open.stepper?.jump(from, jump) : undefined),
    'stepper:close': ({ id }) => (open?.id === id ? close() : undefined),
  });
  return { routes, dispose: close };
}
