import { classroomChannels } from '../../../shared/ipc/classroom';
import { checkNewClass } from '../../classroom/classroom';
import { folderOf } from '../../classroom/folder/layout';
import { madeUpPassphrase } from '../../classroom/teacher/passphrase';
import { throttled } from '../../jobs/throttle';
import { requireAllowed } from '../../system/policy';
import type { AppContext } from '../context';
import { chooseFolder } from '../dialogs';
import { type Feature, handle } from '../feature';

export async function createFeature(context: AppContext): Promise<Feature> {
  const classroom = await context.classroom();
  const { attendance } = classroom;
  classroom.on('change', throttled(context.views.provide('classroom:state', () => classroom.view)));
  const requireTeacher = (): void => requireAllowed(context.policy, 'teacherTools');

  async function visit(folder: string): Promise<void> {
    if (await classroom.visit(folder)) context.notify(`You are in “${classroom.member?.membership.info.title}”.`);
  }

  const routes = handle(classroomChannels, {
    async 'classroom:choose'({ wants }) {
      if (wants === 'passphrase') requireTeacher();
      const folder = await chooseFolder(context.window, 'Choose the class folder');
      if (folder) await (wants === 'name' ? visit(folder) : classroom.open(folder));
    },
    'classroom:lookAgain': async () => classroom.member && visit(classroom.member.membership.folder),
    'classroom:dismiss': () => classroom.dismiss(),

    'classroom:join': (names) => classroom.join(names),
    'classroom:rename': async (names) => classroom.member && attendance.join(classroom.member.membership, names),
    'classroom:leave': () => attendance.leave(),
    'classroom:readFeedback': () => attendance.markFeedbackRead(),

    'classroom:suggestPassphrase': madeUpPassphrase,
    async 'classroom:make'(typed) {
      requireTeacher();
      checkNewClass(typed);
      const place = await chooseFolder(context.window, 'Choose the share or the stick to make the class folder in');
      if (place) await classroom.make(place, { ...typed, course: context.inForce.file });
      return place !== undefined;
    },
    'classroom:unlock': ({ passphrase }) => (requireTeacher(), classroom.unlock(passphrase)),
    'classroom:close': () => classroom.close(),
  });
  return { routes, openFile: (path) => visit(folderOf(path)) };
}
