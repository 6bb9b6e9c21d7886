import { namesText } from '../../../shared/classroom/names';
import { type Obstacle, obstacleTitle } from '../../../shared/classroom/status';
import type { MistakeGroup, TableDetail, TableRow, TableView } from '../../../shared/classroom/table';
import type { Course, CourseView } from '../../../shared/course/course';
import { courseView } from '../../course/course-view';
import { ordinaryWordsOf } from '../../names/ordinary-words';
import { TextMask } from '../../names/text-mask';
import { nameKey } from '../names';
import { CHECKED } from '../topics';
import type { OpenedClass } from './opened-class';
import type { Entry, Register } from './register';
import { Ticks } from './ticks';

const KEYS = [...'123456789'];
const groupOf = ({ check, mistake }: Obstacle): string => mistake ?? `check ${check}`;

/** The teacher's table of the room. Hidden names never leave the main process. */
export class Table {
  readonly ticks: Ticks;
  readonly #course: CourseView;
  readonly #ordinaryWords: Set<string>;
  /** By the id of the group. */
  readonly #keys = new Map<string, string>();
  #checked: TableDetail['checked'];
  #closeStudent: (() => void) | undefined;

  constructor(
    private readonly opened: OpenedClass,
    private readonly register: Register,
    /** The class's own. */
    course: Course,
    private readonly changed: { view(): void; detail(): void },
  ) {
    this.ticks = new Ticks(opened, changed.view);
    this.#course = courseView(course);
    this.#ordinaryWords = ordinaryWordsOf(course);
  }

  /** `steps` are those of the course that the teacher presents, which need not be the class's. */
  view(hidesNames: boolean, steps: CourseView['steps']): TableView {
    const { register } = this;
    const { entries, hands } = register;
    const now = register.now();
    const claims = new Map<string, number>();
    const keys = entries.map(({ names }) => nameKey(names.name));
    for (const key of keys) claims.set(key, (claims.get(key) ?? 0) + 1);
    const partners = new Set(entries.flatMap(({ handedIn }) => handedIn?.names.partner ?? []).map(nameKey));

    const rows = entries.map((entry, at): TableRow => {
      const { id, status, stuck, hand, handedIn } = entry;
      const isHere = register.isHere(entry);
      const own = handedIn && ((status?.changedSince ?? -1) >= handedIn.order ? 'changed' : 'own');
      return {
        id,
        name: hidesNames ? `Student ${entry.number}` : namesText(entry.names),
        isNameShared: claims.get(keys[at]) !== 1,
        isHere,
        progress: status && { exercise: status.exercise, checks: status.checks },
        stuck: stuck && { group: groupOf(stuck), title: obstacleTitle(stuck, this.#course), forMs: now - stuck.since },
        hand: hand && isHere ? { place: hands.indexOf(entry) + 1, forMs: now - hand.since } : undefined,
        handedIn: own ?? (partners.has(keys[at]) ? 'by-partner' : undefined),
        isTicked: this.ticks.has(id),
      };
    });
    const groups = this.#groups(
      entries.filter((entry) => register.isHere(entry)),
      steps,
    );
    return { rows: rows.sort(byNeed), groups, hidesNames };
  }

  detail(hidesNames: boolean): TableDetail {
    const checked = this.#checked;
    if (!hidesNames || !checked?.source) return { course: this.#course, checked };
    const people = this.register.entries.flatMap(({ names: { name, partner }, number }) => [
      { names: [name], alias: `Student ${number}` },
      ...(partner ? [{ names: [partner] }] : []),
    ]);
    const mask = new TextMask({ people, ids: new Set(), files: new Set() }, this.#ordinaryWords);
    return { course: this.#course, checked: { ...checked, source: mask.maskedToRun(checked.source) } };
  }

  /** Follows one student's checked code, or nobody's. */
  openStudent(id: string | undefined): void {
    this.#closeStudent?.();
    this.#checked = this.#closeStudent = undefined;
    this.changed.detail();
    if (id === undefined) return;
    const close = this.opened.follow(
      CHECKED,
      ({ data }) => {
        // A poll that was under way when they were closed still ends.
        if (this.#closeStudent !== close) return;
        this.#checked = { ...data, id };
        this.changed.detail();
      },
      id,
    );
    this.#closeStudent = close;
  }

  #groups(present: Entry[], steps: CourseView['steps']): MistakeGroup[] {
    const groups = new Map<string, MistakeGroup>();
    for (const { stuck } of present) {
      if (!stuck) continue;
      const id = groupOf(stuck);
      const step = stuck.mistake && stuck.mistake !== 'syntax-error' ? steps[stuck.mistake] : undefined;
      const count = (groups.get(id)?.count ?? 0) + 1;
      groups.set(id, { id, title: obstacleTitle(stuck, this.#course), count, step });
    }
    for (const id of this.#keys.keys()) if (!groups.has(id)) this.#keys.delete(id);
    return [...groups.values()]
      .sort((a, b) => b.count - a.count)
      .map(({ step, ...group }) => ({ ...group, step: step && { ...step, key: this.#keyOf(group.id) } }));
  }

  /** Groups change places as they grow, and a key must not come to mean another under the teacher's finger. */
  #keyOf(group: string): string | undefined {
    const key = this.#keys.get(group) ?? KEYS.find((key) => ![...this.#keys.values()].includes(key));
    if (key) this.#keys.set(group, key);
    return key;
  }
}

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

function byNeed(a: TableRow, b: TableRow): number {
  const longer = (wait: (row: TableRow) => { forMs: number } | undefined): number =>
    a.isHere ? (wait(b)?.forMs ?? -1) - (wait(a)?.forMs ?? -1) : 0;
  return (
    Number(b.isHere) - Number(a.isHere) ||
    longer(({ stuck }) => stuck) ||
    longer(({ hand }) => hand) ||
    byName(a.name, b.name)
  );
}
