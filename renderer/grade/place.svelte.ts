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

  /** Starts afresh when another class opens. */
  enter(classId: string): void {
    if (classId === this.#classId) return;
    this.#classId = classId;
    this.showStudents();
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
