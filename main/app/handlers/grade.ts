import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { EVERY_OUTPUT_NAME } from '../../../shared/grading/outputs';
import { defaultRubric } from '../../../shared/grading/rubric';
import type { ExportResult } from '../../../shared/grading/view';
import { InputError } from '../../../shared/input-error';
import { gradeChannels } from '../../../shared/ipc/grade';
import { checkFile } from '../../checks/check-file';
import type { OpenedClass } from '../../classroom/teacher/opened-class';
import { lookAtFolders, refuseStudentsFolder } from '../../grading/export/class-folders';
import { countOthersResults } from '../../grading/export/earlier-export';
import { receive } from '../../grading/assistants/receive';
import { refuseOwnExport } from '../../grading/export/own-files';
import { gradingJobs, readGradebook } from '../../grading/grading-jobs';
import { NameHider } from '../../grading/hide-names/name-hider';
import { findClassFolders } from '../../grading/intake/class-folder';
import { makeRubricFile, readRubricFile } from '../../grading/rubric-file';
import { withAttemptChosen } from '../../grading/saved/attempt-views';
import { ClassLibrary } from '../../grading/saved/class-library';
import { choiceOfOverwritten } from '../../grading/saved/overwritten';
import type { SavedClass } from '../../grading/saved/saved-class';
import { settingAside } from '../../grading/set-aside';
import { throttled } from '../../jobs/throttle';
import { type FileKind, kindOfFile } from '../../system/file-kind';
import { classDisk } from '../class-disk';
import type { AppContext } from '../context';
import { chooseFile, chooseFolder, saveFile } from '../dialogs';
import { type Feature, handle } from '../feature';
import { markingRoutes } from './grade-marking';
import { hideNamesWith } from '../hide-names';

const ZIP = { title: 'Choose the zip of submissions', filters: [{ name: 'Zip', extensions: ['zip'] }] };
const GRADEBOOK = {
  title: 'Choose Canvas’s gradebook or Moodle’s grading worksheet',
  filters: [{ name: 'CSV', extensions: ['csv', 'tsv', 'txt'] }],
};
const RUBRIC = { title: 'Rubric', filters: [{ name: 'Lights On rubric', extensions: ['json'] }] };

export async function createFeature(context: AppContext): Promise<Feature> {
  const { storage, window } = context;
  const publish = context.views.provide('grade:screen', () => library.view);
  const library: ClassLibrary = new ClassLibrary({
    inForce: () => context.inForce,
    storage,
    checkFile,
    changed: throttled(publish),
  });
  await context.views.whenReachable('grade', () => library.start());
  context.onCourseChange(publish);
  hideNamesWith(new NameHider(() => library.hiddenClass), () => context.settings.value.screen === 'grade');
  let exportFolder: string | undefined;

  const tell = (news: string[]): void => news.forEach((text) => context.notify(text));

  async function takeIn(source: string | OpenedClass[]): Promise<void> {
    context.go({ screen: 'grade', place: 'students' });
    tell(await library.drops.grade(source));
  }

  const openClass = async (folder: string): Promise<OpenedClass | undefined> =>
    (await context.classroom()).open(folder);

  async function grade(path: string): Promise<void> {
    const folders = await findClassFolders(path);
    if (folders.length === 0) return takeIn(path);
    const sticks: OpenedClass[] = [];
    for (const folder of folders) sticks.push(...[(await openClass(folder)) ?? []].flat());
    if (sticks.length > 0) await takeIn(sticks);
  }

  async function openRubric(saved: SavedClass | undefined, path: string): Promise<undefined> {
    const rubric = await readRubricFile(path, saved?.course ?? context.course);
    if (!saved) throw new InputError('A rubric belongs to a class. Drop the class’s zip first.');
    await saved.propose({ what: `Use the rubric in ${basename(path)}`, change: (record) => ({ ...record, rubric }) });
  }

  async function openFile(path: string, kind: FileKind): Promise<void> {
    context.go({ screen: 'grade' });
    await refuseOwnExport(path, kind);
    if (kind === 'zip' || kind === 'folder' || kind === 'class') return grade(path);
    if (kind === 'marking') return tell(await receive(library, await gradingJobs.run('readMarkingFile', path)));
    // It is for the class that a zip dropped with it ends up in.
    if (kind === 'rubric') return tell(await library.drops.offer(() => openRubric(library.current, path)));
    tell(await library.drops.offerGradebook(await readGradebook(path)));
  }

  async function exportClass(saved: SavedClass, replace: boolean): Promise<ExportResult> {
    const folder = replace ? exportFolder : await chooseFolder(window, 'Choose a folder for the grades');
    if (!folder) return { kind: 'cancelled' };
    await refuseStudentsFolder(classDisk, folder);
    exportFolder = folder;
    const names = EVERY_OUTPUT_NAME.filter((name) => existsSync(join(folder, name)));
    if (names.length > 0 && !replace) {
      const others = await countOthersResults(folder, library.view.open?.students ?? []);
      return { kind: 'would-replace', folder, names, others };
    }
    // Waiting here, and not around the whole request, asks for the folder only once.
    const gaps = await context.views.whenReachable('grade', () => saved.exportTo(folder));
    return { kind: 'written', folder, gaps };
  }

  const feature: Feature = {
    openFile,
    dispose: () => library.stop(),
    routes: handle(gradeChannels, {
      'grade:chooseSubmissions': async ({ kind }) => {
        const path = await (kind === 'zip'
          ? chooseFile(window, ZIP)
          : chooseFolder(window, 'Choose the folder of submissions'));
        if (path) await refuseOwnExport(path, await kindOfFile(path));
        if (path) await grade(path);
      },
      'grade:takeOpenedClass': async () => {
        const { taught } = await context.classroom();
        if (taught) await takeIn([taught]);
      },
      'grade:lookAtFolders': ({ classId }) =>
        lookAtFolders(classDisk, library.classWith(classId).record, context.loadedClassroom?.taught),
      'grade:returnFeedback': async ({ classId, folder }) => {
        const saved = library.classWith(classId);
        const opened = await openClass(folder);
        return opened && saved.returnFeedback(opened);
      },
      'grade:cancel': () => library.cancel(),
      'grade:hideNames': ({ hidden }) => {
        library.hideNames(hidden);
        // The notices that are up may have names in them.
        context.views.send('shell:state');
        publish();
      },
      'grade:open': ({ classId }) => library.open(classId),
      'grade:delete': ({ classId }) => library.delete(classId),
      'grade:resume': ({ classId }) => library.classWith(classId).setPaused(false),
      'grade:checkAgain': ({ classId }) => library.classWith(classId).checkAgain(),
      'grade:proposeNewChecks': ({ classId }) => library.classWith(classId).proposeNewChecks(),
      'grade:answer': ({ classId, id, answer }) =>
        library.drops.answer(library.classWith(classId), answer, id).then(tell).finally(publish),
      'grade:proposeOverwritten': ({ classId }) => {
        const saved = library.classWith(classId);
        return saved.propose(choiceOfOverwritten(saved.course, saved.record));
      },
      'grade:attempts': ({ classId, key }) => library.classWith(classId).attemptsOf(key),
      'grade:chooseAttempt': ({ classId, key, id }) =>
        library
          .classWith(classId)
          .propose({ what: 'Grade another attempt', change: (record) => withAttemptChosen(record, key, id) }),
      'grade:setAside': ({ classId, key, isSetAside }) =>
        library.classWith(classId).propose(settingAside(key, isSetAside)),
      'grade:choose': ({ classId, id, at, side }) => library.classWith(classId).choose(at, side, id),
      'grade:step': ({ classId, direction }) => library.classWith(classId).step(direction).finally(publish),
      'grade:work': ({ classId, key }) => library.classWith(classId).workOf(key),
      'grade:comparison': ({ classId, key, otherKey }) => library.classWith(classId).comparison(key, otherKey),
      'grade:mark': ({ classId, key, marks }) => {
        const marked = library.classWith(classId).mark(key, marks);
        // A comment is drawn as it is typed, so a large class need not be sent again for every key.
        if (!('comment' in marks)) publish();
        return marked;
      },
      'grade:set': ({ classId, ...settings }) => {
        const what = 'title' in settings ? 'Name of the class' : 'Assignment';
        library.classWith(classId).change(what, (record) => ({ ...record, ...settings }));
        publish();
      },
      'grade:rubric': ({ classId, points, latePenalty }) => {
        library
          .classWith(classId)
          .change(latePenalty ? 'Late penalty' : 'Points of the rubric', ({ rubric, ...record }) => ({
            ...record,
            rubric: { points: { ...rubric.points, ...points }, latePenalty: latePenalty ?? rubric.latePenalty },
          }));
        publish();
      },
      'grade:chooseGradebook': async ({ classId }) => {
        const path = await chooseFile(window, GRADEBOOK);
        if (path) await refuseOwnExport(path, await kindOfFile(path));
        if (path) tell(await library.drops.offerGradebook(await readGradebook(path), library.classWith(classId)));
      },
      'grade:removeGradebook': ({ classId }) =>
        library.classWith(classId).propose({ what: 'Remove the gradebook', change: ({ gradebook, ...rest }) => rest }),
      'grade:useDefaultRubric': ({ classId }) => {
        const saved = library.classWith(classId);
        const rubric = defaultRubric(saved.course);
        return saved.propose({ what: 'Use the default rubric', change: (record) => ({ ...record, rubric }) });
      },
      'grade:openRubric': async ({ classId }) => {
        const path = await chooseFile(window, RUBRIC);
        if (path) await openRubric(library.classWith(classId), path);
      },
      'grade:saveRubric': async ({ classId }) => {
        const text = makeRubricFile(library.classWith(classId).record.rubric);
        const path = await saveFile(window, { ...RUBRIC, name: 'lights-on-rubric.json' }, text);
        if (path) context.notify(`Saved to ${path}.`);
      },
      'grade:export': ({ classId, replace }) => exportClass(library.classWith(classId), replace),
    }),
  };
  return { ...feature, routes: new Map([...feature.routes, ...markingRoutes(context, library, publish)]) };
}
