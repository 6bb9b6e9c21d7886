import { basename } from 'node:path';
import { withName } from '../../../shared/classroom/name-line';
import { InputError, messageOf } from '../../../shared/input-error';
import { type Checked, codeChannels } from '../../../shared/ipc/code';
import { LIMITS } from '../../../shared/limits';
import type { RunEvent } from '../../../shared/python/events';
import { checkFile } from '../../checks/check-file';
import { printedBy } from '../../checks/printed';
import { courseView } from '../../course/course-view';
import { OneAtATime } from '../../jobs/one-at-a-time';
import { CODE, CODE_VERSIONS } from '../../code/section';
import { bytesOf, type CodeFile } from '../../code/code-file';
import { tidyName } from '../../profiles/profile-name';
import { freshInterpreter, warmUp } from '../../python/pool';
import { ProblemFinder } from '../../python/problems/problem-finder';
import { Run } from '../../python/run';
import { Workbook } from '../../code/workbook';
import { readContent } from '../../system/file-kind';
import { readUserFile } from '../../system/read-file';
import type { AppContext } from '../context';
import { chooseFile, saveFile } from '../dialogs';
import { type Feature, handle } from '../feature';

const filters = [
  { name: 'Python', extensions: ['py'] },
  { name: 'All files', extensions: ['*'] },
];

export function createFeature(context: AppContext): Feature {
  let { course } = context;
  let offered: { name: string; file: CodeFile } | undefined;
  let checked: Checked | undefined;
  let edition = 0;
  const checking = new OneAtATime();
  const problems = new ProblemFinder(() => freshInterpreter().finally(warmUp));
  let running: { id: string; run: Run } | undefined;

  const workbook = (): Workbook => {
    const profile = context.profiles.current;
    return new Workbook(course, profile.section(CODE), profile.section(CODE_VERSIONS));
  };
  const viewChanged = context.views.provide('code:screen', () => ({
    ...workbook().view,
    course: courseView(course),
    edition,
    offered: offered?.name,
    checked,
    isChecking: checking.isRunning,
  }));
  const noteEdit = (): void => context.loadedClassroom?.attendance.status.noteEdit();
  function changed(): void {
    viewChanged();
    noteEdit();
  }
  const runCalled = (id: string): Run | undefined => (running?.id === id ? running.run : undefined);

  function stopEverything(): void {
    checking.stop();
    running?.run.end();
    problems.close();
  }

  async function check({ keepsVersion = true } = {}): Promise<void> {
    const book = workbook();
    const { file } = book;
    const { text } = book.view;
    if (keepsVersion) book.keep('Checked');
    changed();
    await checking
      .start(async (signal) => {
        const report = await checkFile(bytesOf(file), { course, signal });
        const printed = await printedBy(text, report, { freshInterpreter, signal });
        signal.throwIfAborted();
        checked = { report, text, printed };
        book.record(report, file);
        context.loadedClassroom?.attendance.status.noteCheck(report, text);
      })
      .finally(changed);
  }

  /** The teacher sees only what has been checked, and the students who are most stuck may only ever press Run. */
  async function checkForClass(source: string): Promise<void> {
    if (!context.loadedClassroom?.member || source === checked?.text || source !== workbook().view.text) return;
    await check({ keepsVersion: false });
  }

  async function replace(file: CodeFile, reason: string): Promise<void> {
    const book = workbook();
    await book.replace(file, reason);
    edition++;
    changed();
    // The ticks are about the code that has just gone.
    const { done, passedEarlier } = book.view;
    if (done.length + passedEarlier.length > 0) check().catch((error) => context.notify(messageOf(error), 'warning'));
  }

  async function answerOffer(accept: boolean): Promise<void> {
    const offer = offered;
    offered = undefined;
    if (offer && accept) await replace(offer.file, `Before opening ${offer.name}`);
    else changed();
  }

  async function openFile(path: string): Promise<void> {
    const name = basename(path);
    const { kind, ...file } = await readContent(await readUserFile(path, LIMITS.pythonFileBytes));
    if (kind !== 'text' && kind !== 'empty') throw new InputError(`${name} is not a Python file.`);
    offered = { name, file };
    if (!workbook().wouldLoseWorkTo(file)) await answerOffer(true);
    context.go({ screen: 'code' });
    changed();
  }

  context.profiles.onSwitch(() => {
    offered = checked = undefined;
    stopEverything();
  });
  context.onCourseChange(() => {
    // With no exercise there is nothing to draw, and the screen is hidden.
    if (context.course.exercises.length === 0) return;
    ({ course } = context);
    checked = undefined;
    stopEverything();
    edition++;
    changed();
  });
  // A page that crashed cannot end its own run.
  context.window.webContents.on('render-process-gone', stopEverything);

  const routes = handle(codeChannels, {
    'code:edit'({ text }) {
      workbook().edit(text);
      noteEdit();
    },
    'code:chooseExercise': ({ exercise }) => {
      workbook().choose(exercise);
      context.loadedClassroom?.attendance.status.send();
      changed();
    },
    'code:remember': ({ entry }) => {
      workbook().remember(entry);
      changed();
    },
    'code:answerOffer': ({ accept }) => answerOffer(accept),
    'code:chooseStarter': ({ startAfresh }) => {
      checking.stop();
      workbook().chooseStarter(startAfresh);
      if (startAfresh) [checked, edition] = [undefined, edition + 1];
      changed();
    },
    'code:versions': () => workbook().listVersions(),
    'code:version': ({ id }) => workbook().version(id).text,
    'code:restore': ({ id }) => replace(workbook().version(id), 'Before restoring a version'),
    async 'code:open'() {
      const path = await chooseFile(context.window, { title: 'Open a Python file', filters });
      if (path) await openFile(path);
    },
    async 'code:save'({ handingIn }) {
      const book = workbook();
      const path = await saveFile(
        context.window,
        { title: `Save ${course.fileName}`, name: course.fileName, filters },
        bytesOf(book.file),
      );
      if (path) book.keep(handingIn ? 'Handed in' : `Saved as ${basename(path)}`, true);
      return path;
    },
    async 'code:handIn'() {
      const book = workbook();
      const { member } = await context.classroom();
      if (!member) throw new InputError('You are not in a class. Join one, or save the file.');
      await member.handIn(bytesOf(book.file));
      book.keep('Handed in', true);
    },
    'code:fillName'({ name }) {
      const book = workbook();
      book.edit(withName(book.view.text, tidyName(name)));
      edition++;
      changed();
    },
    'code:check': () => check(),
    'code:cancelCheck': () => checking.stop(),
    'code:findProblems': ({ text }) => problems.find(text),

    'code:warmUp': warmUp,
    'code:run'({ run: id, source, modules, forgiving, entry }) {
      running?.run.end();
      const tell = (events: RunEvent[]): void => {
        context.send('code:ran', { run: id, events });
        // By its first entry the run has its interpreter, so the check does not hold it up.
        if (!events.some((event) => event.kind === 'entry' && event.index === 0)) return;
        checkForClass(source).catch((error) => context.notify(messageOf(error), 'warning'));
      };
      running = { id, run: new Run(source, tell, modules) };
      void running.run.start(freshInterpreter, forgiving, entry).then(warmUp);
    },
    'code:enter': ({ run, entry }) => void runCalled(run)?.enter(entry),
    'code:answer': ({ run, answer }) => runCalled(run)?.answer(answer),
    'code:stop': ({ run }) => runCalled(run)?.stop(),
    'code:journal': ({ run, entry }) => runCalled(run)?.journalUpTo(entry),
    'code:end': ({ run }) => runCalled(run)?.end(),
  });
  return { routes, openFile, dispose: stopEverything };
}
