import { isDeepStrictEqual } from 'node:util';
import { planOf } from '../../../shared/course/plan';
import { InputError } from '../../../shared/input-error';
import { courseChannels, type EditorView, type Trial } from '../../../shared/ipc/course';
import { LIMITS } from '../../../shared/limits';
import { checkFile } from '../../checks/check-file';
import { courseView } from '../../course/course-view';
import { workOut } from '../../course/draft/answers';
import { originalOf, stepsIn } from '../../course/draft/original';
import { problemsIn } from '../../course/draft/unfinished';
import { DraftEditor } from '../../course/editor/draft-editor';
import { tryCheck } from '../../course/editor/trial';
import { makeCourseFile } from '../../course/file/course-file';
import { COURSE_EXTENSION, DEFAULT_FILE } from '../../course/file/format';
import { OneAtATime } from '../../jobs/one-at-a-time';
import { everyView, preview } from '../../lesson/preview';
import { legalName } from '../../system/legal-name';
import { readUserText } from '../../system/read-file';
import type { AppContext } from '../context';
import { chooseFile, saveFile } from '../dialogs';
import { type Feature, handle } from '../feature';

const filters = [{ name: 'Lights On course', extensions: [COURSE_EXTENSION] }];

export async function createFeature(context: AppContext): Promise<Feature> {
  const courses = await context.courses();
  /** By the stored file, which stays the same one if the course moves to a new id. */
  const editors = new WeakMap<object, DraftEditor>();
  const trying = new OneAtATime();
  let edition = 0;
  let solution = '';
  /** The editor and file that the window's draft comes from. */
  let sent: { editor?: DraftEditor; file?: object } = {};

  function current(): DraftEditor | undefined {
    if (courses.chosenId === undefined) return undefined;
    const kept = courses.kept.get(courses.chosenId);
    if (!editors.has(kept)) editors.set(kept, new DraftEditor(kept));
    const editor = editors.get(kept);
    if (editor !== sent.editor || editor?.file !== sent.file)
      [edition, sent] = [edition + 1, { editor, file: editor?.file }];
    return editor;
  }

  function editing(): DraftEditor {
    const editor = current();
    if (!editor) throw new InputError('No course is being edited.');
    return editor;
  }

  function viewOf({ draft, canUndo, canRedo }: DraftEditor): EditorView {
    const { course } = context;
    const steps = stepsIn(draft);
    const changed = steps.filter(
      ({ step, original }) => !original || !isDeepStrictEqual([step.title, step.text], [original.title, original.text]),
    );
    const workedOut = steps.flatMap(({ step, original }) => {
      const worked = original ? undefined : workOut(step);
      return worked?.kind === 'answered' ? [[step.id, worked.question] as const] : [];
    });
    return {
      id: courses.chosenId ?? '',
      edition,
      course: courseView(course),
      plan: planOf(course.chapters, course.minutes),
      problems: problemsIn(draft),
      workedOut: Object.fromEntries(workedOut),
      slides: Object.fromEntries(changed.map(({ chapter, step }) => [step.id, everyView(chapter, step)])),
      canUndo,
      canRedo,
    };
  }

  const changed = context.views.provide('course:editor', () => {
    const editor = current();
    return { editor: editor && viewOf(editor) };
  });
  context.onCourseChange(changed);

  /** The course that is edited is the one in force, so every screen follows. */
  function apply(change: (editor: DraftEditor) => void): void {
    try {
      change(editing());
      courses.choose(courses.chosenId ?? '');
    } finally {
      changed();
    }
  }

  const routes = handle(courseChannels, {
    'course:create': ({ from }) => {
      const file =
        from === 'in force'
          ? (current() ?? context.inForce).file
          : { ...DEFAULT_FILE, ...(from === 'mutate' && { lab: from }) };
      courses.choose(courses.kept.add({ file, isEdited: true }));
    },
    'course:delete': ({ id }) => courses.delete(id),
    'course:draft': () => {
      const { draft } = editing();
      return { id: courses.chosenId ?? '', edition, draft, original: originalOf(draft), solution };
    },
    'course:edit': (edit) => {
      if (!current() || edit.edition !== edition) return;
      apply((editor) => {
        // If the edit is refused, the window's draft is replaced by what is saved.
        sent.file = undefined;
        editor.edit(edit.draft, edit.burst);
        sent.file = editor.file;
      });
    },
    'course:undo': () => apply((editor) => editor.undo()),
    'course:redo': () => apply((editor) => editor.redo()),
    'course:export': () => {
      const { course, file } = context.inForce;
      const choice = { title: 'Export the course', name: legalName(`${course.title}.${COURSE_EXTENSION}`), filters };
      return saveFile(context.window, choice, makeCourseFile(file));
    },
    'course:preview': ({ step: id, actions }) => {
      const editor = current();
      const found = editor && stepsIn(editor.draft).find(({ step }) => step.id === id);
      return found && preview(found.chapter, found.step, actions);
    },
    async 'course:openSolution'() {
      const path = await chooseFile(context.window, {
        title: 'Open your solution',
        filters: [{ name: 'Python', extensions: ['py'] }],
      });
      return path && readUserText(path, LIMITS.pythonFileBytes);
    },
    async 'course:try'(request) {
      ({ solution } = request);
      let trial: Trial | undefined;
      await trying.start(async (signal) => {
        const editor = current();
        if (!editor || solution.trim() === '') return;
        trial = await tryCheck(editor.draft, request.check, (course) =>
          checkFile(Buffer.from(solution), { course, signal }),
        );
      });
      return trial;
    },
  });
  return { routes, dispose: () => trying.stop() };
}
