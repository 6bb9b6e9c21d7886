import { type Marks, gradeOf, type Student } from '../../shared/grading/student';
import type { GradeView } from '../../shared/grading/view';
import { call, on } from '../ipc.svelte';
import { place } from './place.svelte';

/** The main process's latest word on the teacher's classes. */
class DeskView {
  view: GradeView | undefined = $state.raw();

  /** Follows it until the function returned is called. */
  connect(): () => void {
    void call('grade:view').then((view) => this.#show(view));
    return on('grade:view', (view) => this.#show(view));
  }

  /** A large class is sent again only now and then, so a mark that has been taken is drawn without waiting for that. */
  async mark(classId: string, key: string, change: Marks): Promise<void> {
    await call('grade:mark', { classId, key, marks: change });
    const open = this.view?.open;
    if (!this.view || open?.id !== classId) return;
    const marked = (student: Student): Student => {
      const marks = { ...student.marks, ...change };
      return { ...student, marks, score: gradeOf(student.outcome, marks) };
    };
    const students = open.students.map((student) => (student.key === key ? marked(student) : student));
    this.view = { ...this.view, open: { ...open, students } };
  }

  #show(view: GradeView): void {
    if (view.open) place.enter(view.open.id);
    this.view = view;
  }
}

export const desk: DeskView = new DeskView();
