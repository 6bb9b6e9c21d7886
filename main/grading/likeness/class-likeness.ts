import type { Course } from '../../../shared/course/course';
import type { Evidence } from '../../../shared/grading/likeness';
import type { Student } from '../../../shared/grading/student';
import { JobWorker } from '../../jobs/job-worker';
import { type ClassRecord, pythonFilesOf } from '../class-record';
import type { ComparedClass, ComparedStudent, Likeness } from './compare-class';
import { withLikeness } from './concerns';
import { givenIn } from './given-code';
import type { LikenessJobs } from './likeness.worker';

/** A thread of its own, so that a drop or an export never waits behind another class's comparison. */
const likenessJobs = new JobWorker<LikenessJobs>('likeness');

/** How long a comparison that left files out, as in an outage, stands before it is tried again. */
const RETRY_MS = 10_000;

export interface ClassToCompare {
  course: Course;
  record: ClassRecord;
  students: Student[];
}

interface Found extends Likeness {
  /** Of each student's file, as it was compared. */
  hashes: Map<string, string | undefined>;
}

/** What comparing one class's files has found. Nothing is stored: it follows from the files, and takes a moment. */
export class ClassLikeness {
  #found: Found = { pairs: [], names: [], leftOut: [], hashes: new Map() };
  #failedAt: number | undefined;
  #isRunning = false;
  #run: { about: string; cancel: AbortController; ended: Promise<void> } | undefined;

  constructor(
    private readonly storeFolder: string,
    private readonly changed: () => void = () => undefined,
  ) {}

  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** Starts to compare the class, unless that has been done for it as it is now. */
  update(now: ClassToCompare, retryAfterMs = RETRY_MS): void {
    const input = inputOf(now);
    const about = JSON.stringify(input);
    const isDue = this.#failedAt !== undefined && Date.now() - this.#failedAt >= retryAfterMs;
    if (this.#run?.about === about && !isDue) return;
    this.#run?.cancel.abort();
    this.#failedAt = undefined;
    this.#isRunning = true;
    const cancel = new AbortController();
    this.#run = { about, cancel, ended: this.#compare(input, cancel.signal, this.#run?.ended) };
  }

  /** The students with what has been found so far, where their files are still the ones that were compared. */
  known(students: Student[]): Student[] {
    const { hashes, pairs, names, leftOut } = this.#found;
    const same = new Set(students.filter(({ key, hash }) => hashes.get(key) === hash).map(({ key }) => key));
    return withLikeness(students, {
      pairs: pairs.filter(({ keys }) => keys.every((key) => same.has(key))),
      names: names.filter(({ key }) => same.has(key)),
      leftOut: leftOut.filter((key) => same.has(key)),
    });
  }

  /** The students with all that there is to find. */
  async settled(now: ClassToCompare): Promise<Student[]> {
    this.update(now, 0);
    // A change to the class meanwhile starts another run in its place.
    for (let awaited; awaited !== this.#run; await awaited?.ended) awaited = this.#run;
    return this.known(now.students);
  }

  /** Windows cannot delete a folder while the comparison has one of its files open. */
  async finishReading(): Promise<void> {
    await this.#run?.ended;
  }

  /** With the lines of `key`'s file first. */
  evidenceFor(key: string, otherKey: string): Evidence | undefined {
    const pair = this.#found.pairs.find(({ keys }) => keys.includes(key) && keys.includes(otherKey));
    if (!pair || pair.keys[0] === key) return pair?.evidence;
    const [theirs, ours] = pair.evidence.lines;
    return { ...pair.evidence, lines: [ours, theirs] };
  }

  async #compare(input: ComparedClass, signal: AbortSignal, earlier?: Promise<void>): Promise<void> {
    // An outdated run is left to end by itself: a thread that is stopped while it reads can keep a file open.
    await earlier;
    if (signal.aborted) return;
    const found = await likenessJobs
      .run('compare', { ...input, storeFolder: this.storeFolder })
      // Grades must not wait on this, so a fault becomes a concern for each file.
      .catch((): Likeness => ({
        pairs: [],
        names: [],
        leftOut: input.students.flatMap(({ key, hash }) => (hash ? key : [])),
      }));
    if (signal.aborted) return;
    this.#isRunning = false;
    this.#found = { ...found, hashes: new Map(input.students.map(({ key, hash }) => [key, hash])) };
    this.#failedAt = found.leftOut.length > 0 ? Date.now() : undefined;
    this.changed();
  }
}

function inputOf({ course, record, students }: ClassToCompare): ComparedClass {
  // Partners are each given the very file that one of them handed in.
  const files = new Map(
    record.submissions.map((one) => [one.key, pythonFilesOf(one).map(({ path, hash }) => `${hash} ${path}`)]),
  );
  // Moodle's groups hand in once, and it puts everybody else in one group together.
  const groups = new Map(
    record.gradebook?.students.map(({ id, group, participation }) => [id, !participation && group]),
  );
  const logins = new Map(record.gradebook?.students.map(({ id, login }) => [id, login]));

  // Somebody who may be in any group may rightly be named in any file.
  const placed = students.filter(({ mayBeInGroup, marks }) => !mayBeInGroup || marks.group === '');
  const compared = placed.flatMap(
    ({ key, name, hash, assessment, gradebookId = '', members = [] }): ComparedStudent[] => {
      const verdicts = assessment.kind === 'checked' ? Object.values(assessment.verdicts) : [];
      const teams = [key, ...(files.get(key) ?? []), groups.get(gradebookId) || []].flat();
      const login = logins.get(gradebookId);
      return [
        { key, name, login, hash, mistakes: verdicts.flatMap(({ mistake }) => mistake ?? []), teams },
        ...members.map((member) => ({
          key: `${key} ${member.id}`,
          name: member.name,
          login: logins.get(member.id),
          mistakes: [],
          teams,
        })),
      ];
    },
  );
  return { students: compared, given: givenIn(course) };
}
