import type { Student } from '../../shared/grading/student';
import type { Filter, Sort } from './table';

export type Tab = 'students' | 'summary' | 'files' | 'setup';

/** Where the teacher is. It outlives the screen, so that a look at a lesson step comes back to the same place. */
class Place {
  tab: Tab = $state('students');
  sort: Sort = $state.raw({ by: 'name', descending: false });
  filter: Filter = $state({ group: 'all', search: '' });
  /** Whose page is open, and the order that its arrows follow, which stays put while scores and marks change. */
  reading: { key: string; order: string[] } | undefined = $state.raw();
  /** Whose row takes the focus when the table comes back. */
  lastKey: string | undefined;
  #classId: string | undefined;
  #last: { students: Student[]; hidden: boolean } | undefined;

  /** Starts afresh when another class opens. */
  enter(classId: string): void {
    if (classId === this.#classId) return;
    this.#classId = classId;
    this.showStudents();
  }

  /** Keys can hold names, so they change when names are hidden or shown. The same student's page stays open. */
  follow(students: Student[], hidden: boolean): void {
    const last = this.#last;
    this.#last = { students, hidden };
    if (!last || last.hidden === hidden) return;
    const keys = Object.fromEntries(students.map(({ alias, key }) => [alias, key]));
    const renamed = Object.fromEntries(last.students.map(({ alias, key }) => [key, keys[alias]]));
    this.filter.search = '';
    this.lastKey = undefined;
    this.reading &&= { key: renamed[this.reading.key], order: this.reading.order.flatMap((key) => renamed[key] ?? []) };
  }

  show(tab: Tab): void {
    this.tab = tab;
    this.reading = this.lastKey = undefined;
  }

  showStudents(filter: Partial<Filter> = {}): void {
    this.filter = { group: 'all', search: '', ...filter };
    this.show('students');
  }

  openStudent(key: string, order: string[]): void {
    this.reading = { key, order };
    this.lastKey = key;
  }
}

export const place: Place = new Place();
