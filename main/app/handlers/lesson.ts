import { randomInt } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { chaptersWithin, planOf } from '../../../shared/course/plan';
import { InputError } from '../../../shared/input-error';
import { lessonChannels } from '../../../shared/ipc/lesson';
import type { Step } from '../../../shared/lesson/step';
import type { FollowingView } from '../../../shared/lesson/view';
import { seededRandom } from '../../engine/random';
import { throttled } from '../../jobs/throttle';
import { Lesson } from '../../lesson/lesson';
import { outline } from '../../lesson/outline';
import { Presentation } from '../../lesson/presentation';
import { Scratch } from '../../lesson/scratch';
import { stepView } from '../../lesson/step-view';
import { LessonSession } from '../../lesson/session';
import { makeSheets, sheetParts } from '../../lesson/worksheets/sheets';
import { forStarter } from '../../code/starters';
import { passingExercises } from '../../code/progress';
import { CODE } from '../../code/section';
import { LESSON } from '../../lesson/section';
import { PerProfile } from '../../profiles/per-profile';
import { requireAllowed } from '../../system/policy';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';
import { ClassFollower } from '../teaching/class-follower';
import { Presenter } from '../teaching/presenter';
import { SheetPrinter } from '../teaching/sheet-printer';

export function createFeature(context: AppContext): Feature {
  const { profiles } = context;
  let lesson = new Lesson(context.course.chapters);
  let length = context.course.minutes;
  const random = seededRandom(randomInt(2 ** 31));
  const presenter: Presenter = new Presenter(context.window, () => {
    leadClass();
    screenChanged();
    notesChanged();
  });
  const printer = new SheetPrinter(context.window);

  const sessions = new PerProfile(
    profiles,
    (profile) => new LessonSession(lesson, 'student', random, profile.section(LESSON).value),
  );

  const follower = new ClassFollower(context, () => lesson, random);
  /** As it was last sent to the window. */
  let following: FollowingView | undefined;

  /** A teacher who steps out to show another screen comes back to the same beat, unless their own place has moved. */
  let last: { presentation: Presentation; studentStep: Step } | undefined;

  const screenChanged = context.views.provide('lesson:screen', () => {
    const session = sessions.current;
    const passed = passingExercises(context.course, forStarter(profiles.current.section(CODE).value, context.course));
    return {
      student: { step: stepView(session), outline: outline(lesson, session.record, passed) },
      room: presenter.room,
      following: (following = follower.view),
    };
  });
  const notesChanged = context.views.provide('lesson:notes', () => presenter.notes);

  const classChanged = context.views.provide('lesson:class', () => presenter.classView);
  const planChanged = context.views.provide('lesson:plan', () => ({ length, plan: planOf(lesson.chapters, length) }));

  /** Of the steps that the class has time for. One that the teacher starts at is among them. */
  function presentation(from?: Step): Presentation {
    const start = from ?? new Lesson(chaptersWithin(lesson.chapters, length)).steps.at(0) ?? lesson.steps[0];
    const planned = new Lesson(chaptersWithin(lesson.chapters, length, start));
    const made = new Presentation(planned, start, random, new Scratch(context.course.starter));
    made.answersTo = (step) => context.loadedClassroom?.teaching?.lesson.answersTo(step);
    return made;
  }

  /** A window that has presented is likely on a projector still, when the table is next opened. */
  function present(wanted: Presentation): void {
    context.loadedClassroom?.hideNames(true);
    presenter.start(wanted);
  }

  function leadClass(): void {
    context.loadedClassroom?.teaching?.lesson.show(presenter.place);
    classChanged();
  }

  context.onClassroomChange(
    throttled(() => {
      if (presenter.place) leadClass();
      // Most of a class's news is not about the lesson.
      if (!isDeepStrictEqual(follower.view, following)) screenChanged();
    }),
  );

  context.onCourseChange(() => {
    const { chapters, minutes, screens } = context.course;
    if (!screens.includes('lesson')) return presenter.stop();
    [lesson, length, last] = [new Lesson(chapters), minutes, undefined];
    sessions.close();
    if (presenter.room) presenter.start(presentation(lesson.find(presenter.room.step.id)));
    screenChanged();
  });

  const forTeachers =
    <Request, Reply>(handler: (request: Request) => Reply) =>
    (request: Request): Reply => {
      requireAllowed(context.policy, 'teacherTools');
      return handler(request);
    };

  return {
    routes: handle(lessonChannels, {
      'lesson:act': (action) => {
        const session = sessions.current;
        const before = session.record;
        session.act(action);
        if (session.record !== before) profiles.current.section(LESSON).set(session.record);
        screenChanged();
      },

      'lesson:follow': ({ isFollowing }) => (follower.follow(isFollowing), screenChanged()),
      'lesson:actFollowing': ({ step, action }) => (follower.following?.act(step, action), screenChanged()),
      'lesson:typing': ({ isTyping }) => follower.following?.setTyping(isTyping),
      'lesson:catchUp': () => (follower.following?.catchUp(), screenChanged()),

      'lesson:present': forTeachers(({ from }) => {
        const here = sessions.current.state.step;
        if (from === 'start' || last?.studentStep !== here) {
          last = {
            presentation: presentation(from === 'start' ? undefined : here),
            studentStep: here,
          };
        }
        present(last.presentation);
      }),
      'lesson:presentStep': forTeachers(({ step: id }) => {
        const step = lesson.find(id);
        if (!step) throw new InputError('That step is not in this course’s lesson.');
        // `last` stays, so that Present goes on from where the lesson was.
        present(presentation(step));
      }),
      'lesson:fitInto': (minutes) => {
        [length, last] = [minutes, undefined];
        planChanged();
      },
      'lesson:direct': (action) => presenter.direct(action),
      'lesson:control': (control) => presenter.control(control),
      'lesson:editScratch': ({ text }) => presenter.editScratch(text),

      'lesson:sheetParts': forTeachers(() => {
        const parts = sheetParts(lesson);
        if (parts.length === 0)
          throw new InputError('The worksheets go with Parts 1 to 4, which this course leaves out.');
        return parts;
      }),
      'lesson:sheets': forTeachers((order) =>
        makeSheets(lesson, order).map((sheet) => ({ ...sheet, course: context.course.title })),
      ),
      'lesson:sheetsDrawn': (_, sender) => printer.drawn(sender),
      'lesson:saveSheets': forTeachers((order) => printer.save(order)),
      'lesson:printSheets': forTeachers((order) => printer.print(order)),
    }),
  };
}
