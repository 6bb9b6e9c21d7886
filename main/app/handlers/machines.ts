import { basename } from 'node:path';
import { machinesChannels } from '../../../shared/ipc/machines';
import { LIMITS } from '../../../shared/limits';
import type { MachineGameView } from '../../../shared/machines/game';
import { JobWorker } from '../../jobs/job-worker';
import type { MachineJobs } from '../../machines/jobs';
import { MachineSession } from '../../machines/play/session';
import { SocketSwitch } from '../../machines/socket/socket-switch';
import { OpenFile } from '../../machines/file/open-file';
import { MACHINES } from '../../machines/section';
import { requireAllowed } from '../../system/policy';
import { readUserText } from '../../system/read-file';
import type { AppContext } from '../context';
import { chooseFile } from '../dialogs';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  const session: MachineSession = new MachineSession(
    () => context.profiles.current.section(MACHINES),
    () => context.send('machines:gameChanged', session.view),
  );
  const file = new OpenFile((view) => context.send('machines:fileChanged', view));
  const socket = new SocketSwitch((view) => context.send('machines:socketChanged', view));
  const explainer = new JobWorker<MachineJobs>('machines');

  /** A handler that changes the game, and replies with the new view. */
  const playing =
    <Request>(change: (request: Request) => void) =>
    (request: Request): MachineGameView => {
      change(request);
      return session.view;
    };

  async function openFile(path: string): Promise<void> {
    void file.open(basename(path), () => readUserText(path, LIMITS.machineFileBytes));
    context.go({ screen: 'machines', place: 'file' });
  }

  async function stopEverything(): Promise<void> {
    session.stop();
    file.close();
    await socket.reset();
  }

  context.profiles.onSwitch(() => void stopEverything());

  const routes = handle(machinesChannels, {
    'machines:game': () => session.view,
    'machines:choose': playing(({ text, name }) => session.choose(text, name)),
    'machines:fromBoard': playing((puzzle) => session.chooseBoard(puzzle)),
    'machines:part': playing((part) => session.choosePart(part)),
    'machines:move': playing((move) => session.move(move)),
    'machines:history': playing((step) => session.history(step)),
    'machines:hint': ({ step }) => {
      requireAllowed(context.policy, 'hints');
      return session.hint(step);
    },
    'machines:explainLights': () => explainer.run('explainLights', session.machine),
    'machines:explainCounters': () => explainer.run('explainCounters', session.machine),

    'machines:file': () => file.view,
    'machines:openFile': async () => {
      const path = await chooseFile(context.window, { title: 'Open a file of machines' });
      if (path) await openFile(path);
    },
    'machines:openText': ({ name, text }) => void file.open(name, () => text),
    'machines:stopFile': () => file.stop(),
    'machines:rows': ({ first, count, unansweredOnly }) => file.rows(first, count, unansweredOnly),

    'machines:socket': () => socket.view,
    'machines:listen': ({ port }) => {
      requireAllowed(context.policy, 'socket');
      return socket.on(port);
    },
    'machines:stopListening': () => socket.off(),
  });

  return { routes, openFile, dispose: stopEverything };
}
