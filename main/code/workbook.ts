import type { Report } from '../../shared/checks/report';
import type { Course } from '../../shared/course/course';
import { unpassed } from '../../shared/course/scoring';
import { InputError } from '../../shared/input-error';
import type { CodeView, VersionSummary } from '../../shared/ipc/code';
import { LIMITS } from '../../shared/limits';
import { megabytes } from '../../shared/text/megabytes';
import { splitLines } from '../../shared/text/lines';
import { chosenExercise, passingExercises } from './progress';
import type { Code, CodeVersion } from './section';
import type { StoredFile } from '../storage/stored-file';
import { bytesOf, type CodeFile, editorText, withText } from './code-file';
import { carriedOver, forStarter, isFromOtherStarter, switchedTo } from './starters';

const VERSION_INTERVAL_MS = 5 * 60_000;
/** An edit that takes out this much at once may be an accident. */
const LARGE_DELETION = 120;
const MOST_VERSIONS = 100;
const MOST_VERSION_CHARACTERS = 5_000_000;
const RECENT_VERSIONS = 20;
const MOST_HISTORY = 200;

type Kept<T> = Pick<StoredFile<T>, 'value' | 'update' | 'flush'>;

/** How many characters of `before` are gone from `after`, if the change is in one place. */
function removedBy(before: string, after: string): number {
  const most = Math.min(before.length, after.length);
  let same = 0;
  while (same < most && before[same] === after[same]) same++;
  for (let back = 1; same < most && before.at(-back) === after.at(-back); back++) same++;
  return before.length - same;
}

function withinLimits(versions: CodeVersion[]): CodeVersion[] {
  const size = versions.reduce((sum, { file }) => sum + file.text.length, 0);
  if (versions.length <= MOST_VERSIONS && size <= MOST_VERSION_CHARACTERS) return versions;
  const older = versions.slice(0, -Math.min(RECENT_VERSIONS, versions.length >> 1));
  const spare = older.filter(({ passed }) => !passed?.length);
  const dropped = spare.find(({ isMilestone }) => !isMilestone) ?? spare[0] ?? versions[0];
  return withinLimits(versions.filter((version) => version !== dropped));
}

/** One student's Python file, its earlier versions, and how far its checks have got. */
export class Workbook {
  constructor(
    private readonly course: Course,
    private readonly code: Kept<Code>,
    private readonly versions: Kept<CodeVersion[]>,
    private readonly now: () => number = Date.now,
  ) {
    const settled = forStarter(code.value, course);
    if (settled !== code.value) code.update(() => settled);
  }

  get #starter(): CodeVersion {
    const file: CodeFile = { text: this.course.starter, encoding: 'utf-8', hasMark: false };
    return { id: 0, savedAt: 0, reason: 'The starter file', isMilestone: true, file };
  }

  get file(): CodeFile {
    return this.code.value.file ?? this.#starter.file;
  }

  get view(): Pick<CodeView, 'text' | 'exercise' | 'done' | 'passedEarlier' | 'history' | 'isFromOtherStarter'> {
    const code = this.code.value;
    const exercise = chosenExercise(this.course, code);
    const done = passingExercises(this.course, code);
    const passedEarlier = code.done
      .filter((id) => !done.includes(id))
      .map((id) => ({ exercise: id, version: this.versions.value.findLast(({ passed }) => passed?.includes(id))?.id }));
    return {
      text: editorText(this.file),
      exercise,
      done,
      passedEarlier,
      history: code.history,
      isFromOtherStarter: isFromOtherStarter(code, this.course),
    };
  }

  /** Whether putting this file in would take away something that the student wrote. */
  wouldLoseWorkTo(file: CodeFile): boolean {
    return ![editorText(this.#starter.file), editorText(file), ''].includes(editorText(this.file));
  }

  edit(text: string): void {
    const file = withText(this.file, text);
    if (bytesOf(file).length > LIMITS.pythonFileBytes) {
      throw new InputError(
        `This change is not saved: a Python file may be at most ${megabytes(LIMITS.pythonFileBytes)}.`,
      );
    }
    if (removedBy(editorText(this.file), text) >= LARGE_DELETION) this.keep('Before a large change');
    else if (this.now() - (this.versions.value.at(-1)?.savedAt ?? 0) > VERSION_INTERVAL_MS) this.keep('While typing');
    this.code.update((code) => ({ ...code, file }));
  }

  /** The old code reaches the disk as a version before the new takes its place. */
  async replace(file: CodeFile, reason: string): Promise<void> {
    this.keep(reason, true);
    await this.versions.flush();
    this.code.update((code) => ({ ...code, file }));
  }

  /** Answers whether code from another starter goes on in this course, or is set aside for this course's own. */
  chooseStarter(startAfresh: boolean): void {
    if (!isFromOtherStarter(this.code.value, this.course)) return;
    if (startAfresh) this.keep(`Before starting ${this.course.title}`, true);
    this.code.update((code) => (startAfresh ? switchedTo : carriedOver)(code, this.course));
  }

  /** Keeps the code as it is now among the versions, unless it is the newest of them already. */
  keep(reason: string, isMilestone = false): void {
    const { file } = this;
    const newest = this.versions.value.at(-1);
    const isRepeat = newest?.file.text === file.text;
    if (file.text === this.course.starter || (isRepeat && (newest.isMilestone || !isMilestone))) return;
    const id = (newest?.id ?? 0) + 1;
    const version = { ...(isRepeat && newest), id, savedAt: this.now(), reason, isMilestone, file };
    this.versions.update((all) => withinLimits([...(isRepeat ? all.slice(0, -1) : all), version]));
  }

  /** Newest first, down to the starter file. */
  listVersions(): VersionSummary[] {
    return [this.#starter, ...this.versions.value]
      .map(({ file, isMilestone, ...version }) => ({ ...version, lines: splitLines(file.text.trimEnd()).length }))
      .reverse();
  }

  version(id: number): CodeFile {
    const found = [this.#starter, ...this.versions.value].find((version) => version.id === id);
    if (!found) throw new InputError('That version is no longer kept.');
    return found.file;
  }

  /** `checked` is the file that the report is about, which was kept as a version when its check began. */
  record(report: Report, checked: CodeFile): void {
    const checks = { ...report.checks, ...report.unscored };
    const statuses = Object.fromEntries(Object.entries(checks).map(([id, { status }]) => [id, status]));
    const passed = this.course.exercises.filter((exercise) => unpassed(exercise, report).length === 0);
    const ids = passed.map(({ id }) => id);
    this.code.update((code) => ({ ...code, statuses, done: [...new Set([...code.done, ...ids])] }));
    const kept = this.versions.value.findLast(({ file }) => file.text === checked.text);
    if (!kept || ids.length === 0) return;
    this.versions.update((all) =>
      all.map((version) => ({
        ...version,
        passed: version === kept ? ids : version.passed?.filter((id) => !ids.includes(id)),
      })),
    );
  }

  choose(exercise: string): void {
    this.code.update((code) => ({ ...code, exercise }));
  }

  remember(entry: string): void {
    const history = [...this.code.value.history.filter((old) => old !== entry), entry].slice(-MOST_HISTORY);
    this.code.update((code) => ({ ...code, history }));
  }
}
