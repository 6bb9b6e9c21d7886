import { codeOf } from '../../../shared/classroom/names';
import type { TaughtView } from '../../../shared/ipc/classroom';
import { courseOf } from '../../course/file/course-file';
import { LedLesson } from './led-lesson';
import type { OpenedClass } from './opened-class';
import { Register } from './register';
import { Table } from './table';

/** All that is live about a class that its teacher has opened. */
export class Teaching {
  readonly register: Register;
  readonly table: Table;
  readonly lesson: LedLesson;

  constructor(
    readonly opened: OpenedClass,
    changed: { view(): void; detail(): void },
    now?: () => number,
  ) {
    const course = courseOf(opened.info.course, `The course in ${opened.folder}`);
    this.register = new Register(opened, changed.view, now);
    this.table = new Table(opened, this.register, course, changed);
    const chapters = course.screens.includes('lesson') ? course.chapters : [];
    this.lesson = new LedLesson(opened, this.register, chapters, changed.view);
  }

  get view(): TaughtView {
    const { info, folder, exchange } = this.opened;
    const { entries, hands } = this.register;
    const handedIn = entries.filter((entry) => entry.handedIn).length;
    const counts = { joined: entries.length, handedIn, hands: hands.length };
    return { title: info.title, code: codeOf(info.id), folder, trouble: exchange.trouble, ...counts };
  }
}
