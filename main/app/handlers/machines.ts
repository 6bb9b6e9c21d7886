import { basename } from 'node:path';
import { machinesChannels } from '../../../shared/ipc/machines';
import { LIMITS } from '../../../shared/limits';
import { MachineExplanations } from '../../machines/explain/explanations';
import { MachineSession } from '../../machines/play/session';
import { SocketSwitch } from '../../machines/socket/socket-switch';
import { OpenFile } from '../../machines/file/open-file';
import { MACHINES } from '../../machines/section';
import { puzzleInPlay } from '../../play/game-store';
import { PerProfile } from '../../profiles/per-profile';
import { readUserText } from '../../system/read-file';
import { requireAllowed } from '../../system/policy';
import type { AppContext } from '../context';
import { chooseFile } from '../dialogs';
import { type Feature, handle } from '../feature';

export function createFeature(context: AppContext): Feature {
  const { views, profiles } = context;
  const gameChanged: () => void = views.provide('machines:game', () => sessions.current.view);
  const sessions = new PerProfile(profiles, (profile) => new MachineSession(profile.section(MACHINES), gameChanged));
  const explanations: MachineExplanations = new MachineExplanations(
    views.provide('machines:explanations', () => explanations.view),
  );
  const file: OpenFile = new OpenFile(views.provide('machines:file', () => file.view));
  const socket: SocketSwitch = new SocketSwitch(views.provide('machines:socket', () => socket.view));

  async function openFile(path: string): Promise<void> {
    void file.open(basename(path), () => readUserText(path, LIMITS.machineFileBytes));
    context.go({ screen: 'machines', place: 'file' });
  }

  async function close(): Promise<void> {
    sessions.close();
    file.close();
    await socket.reset();
  }
  profiles.onSwitch(() => void close());

  const routes = handle(machinesChannels, {
    'machines:choose': ({ text, name }) => sessions.current.choose(text, name),
    'machines:chooseBoardInPlay': () => sessions.current.chooseBoard(puzzleInPlay(profiles.current)),
    'machines:part': (part) => sessions.current.choosePart(part),
    'machines:takeBack': (takesBack) => sessions.current.setTakesBack(takesBack),
    'machines:click': (move) => sessions.current.click(move),
    'machines:seek': (seek) => sessions.current.seek(seek),
    'machines:act'(action) {
      if (action === 'hint') requireAllowed(context.policy, 'hints');
      sessions.current[action]();
    },

    'machines:explain': (part) => explanations.explain(sessions.current.machine, part),
    'machines:searchMethod': (method) => explanations.setMethod(method),
    'machines:searchStep': (seek) => explanations.seek(seek),

    async 'machines:openFile'() {
      const path = await chooseFile(context.window, { title: 'Open a file of machines' });
      if (path) await openFile(path);
    },
    'machines:openText': ({ name, text }) => void file.open(name, () => text),
    'machines:stopFile': () => file.stop(),
    'machines:scroll': (inView) => file.scroll(inView),
    'machines:unansweredOnly': (unansweredOnly) => file.setUnansweredOnly(unansweredOnly),

    'machines:listen'({ port }) {
      requireAllowed(context.policy, 'socket');
      return socket.on(port);
    },
    'machines:stopListening': () => socket.off(),
  });

  return { routes, openFile, dispose: close };
}
