import { isDeepStrictEqual } from 'node:util';
import { app } from 'electron';
import type { Course } from '../../shared/course/course';
import type { ClassStatus } from '../../shared/ipc/shell';
import { Classroom } from '../classroom/classroom';
import { bytesOf, editorText } from '../code/code-file';
import { progressIn } from '../code/progress';
import { type Code, CODE } from '../code/section';
import { forStarter } from '../code/starters';
import type { Courses } from '../course/courses';
import type { Profiles } from '../profiles/profiles';
import { Unreachable } from '../storage/data-folder';
import type { Storage } from '../storage/storage';
import { classDisk, endClassDisk } from './class-disk';

interface Services {
  storage: Storage;
  profiles: Profiles;
  courses: Courses;
  course(): Course;
  showStatus(status: ClassStatus): void;
}

function statusOf({ member, taught, isAsking, attendance }: Classroom): ClassStatus {
  const { info, handIns = [], feedback } = member?.membership ?? {};
  const isWaiting = handIns.some(({ isDelivered }) => !isDelivered);
  const trouble = member?.exchange.trouble?.kind;
  const news =
    (trouble === 'swapped' && 'swapped') || (isWaiting && 'waiting') || (feedback?.isRead === false && 'feedback');
  const oldNews = attendance.waitingElsewhere.length > 0 ? 'waiting' : undefined;
  const live = { showsStatus: attendance.status.isShown, isPresented: attendance.presenting !== undefined };
  return { joined: info?.title, taught: taught?.info.title, isAsking, news: news || (trouble ?? oldNews), ...live };
}

/** A data folder that is out of reach must not keep a student from raising a hand. */
function codeIn(profiles: Profiles, course: Course): Code {
  try {
    return forStarter(profiles.current.section(CODE).value, course);
  } catch (error) {
    if (error instanceof Unreachable) return CODE.empty();
    throw error;
  }
}

/** Starts the app's part in class folders. From then on, the course and the top bar follow the profile's class. */
export async function openClassroom({ storage, profiles, courses, course, showStatus }: Services): Promise<Classroom> {
  const classroom = new Classroom(classDisk, profiles, {
    course,
    progress: () => progressIn(course(), codeIn(profiles, course())),
    file() {
      const { file } = codeIn(profiles, course());
      return file && { text: editorText(file), bytes: bytesOf(file) };
    },
  });
  let shown: ClassStatus | undefined;
  let classId: string | undefined;
  classroom.on('change', () => {
    const info = classroom.member?.membership.info;
    if (info?.id !== classId) courses.useClass(info?.course);
    classId = info?.id;
    const status = statusOf(classroom);
    if (!isDeepStrictEqual(status, shown)) showStatus((shown = status));
  });
  const resume = (): Promise<void> => storage.whenReachable(() => classroom.attendance.resume());
  profiles.onSwitch(() => (classroom.dismiss(), void resume()));
  app.once('will-quit', () => {
    classroom.attendance.stop();
    classroom.taught?.exchange.stop();
    endClassDisk();
  });
  await resume();
  return classroom;
}
