import { randomInt } from 'node:crypto';
import { lessonChannels } from '../../../shared/ipc/lesson';
import { STEPS } from '../../../shared/lesson/lesson';
import type { Step } from '../../../shared/lesson/step';
import type { DeskView } from '../../../shared/lesson/view';
import { seededRandom } from '../../engine/random';
import { outline } from '../../lesson/outline';
import { Presentation } from '../../lesson/presentation';
import { stepView } from '../../lesson/step-view';
import { Walk } from '../../lesson/walk';
import { makeSheets } from '../../lesson/worksheets';
import { CODE } from '../../progress/sections/code';
import { LESSON } from '../../progress/sections/lesson';
import { requireAllowed } from '../../system/policy';
import type { AppContext } from '../context';
import { type Feature, handle } from '../feature';
import { Presenter } from '../teaching/presenter';
import { SheetPrinter } from '../teaching/sheet-printer';

export function createFeature(context: AppContext): Feature {
  const { profiles } = context;
  const random = seededRandom(randomInt(2 ** 31));
  const presenter = new Presenter(context);
  const printer = new SheetPrinter(context.window);

  const sitDown = (): Walk => new Walk('desk', random, profiles.current.section(LESSON).value);
  let walk = sitDown();
  profiles.onSwitch(() => (walk = sitDown()));

  /** A teacher who steps out to show another screen comes back to the same beat, unless the desk has moved on. */
  let last: { presentation: Presentation; deskStep: Step } | undefined;

  const desk = (): DeskView => ({
    step: stepView(walk),
    outline: outline(walk.record, profiles.current.section(CODE).value.done),
  });

  const forTeachers =
    <Request, Reply>(handler: (request: Request) => Reply) =>
    (request: Request): Reply => {
      requireAllowed(context.policy, 'teacherTools');
      return handler(request);
    };

  return {
    routes: handle(lessonChannels, {
      'lesson:open': () => ({ desk: desk(), room: presenter.room }),
      'lesson:act': (action) => {
        const before = walk.record;
        walk.act(action);
        if (walk.record !== before) profiles.current.section(LESSON).set(walk.record);
        return desk();
      },

      'lesson:present': forTeachers(({ from }) => {
        const here = walk.stage.step;
        if (from === 'start' || last?.deskStep !== here) {
          last = { presentation: new Presentation(from === 'start' ? STEPS[0] : here, random), deskStep: here };
        }
        presenter.start(last.presentation);
      }),
      'lesson:direct': (action) => presenter.direct(action),
      'lesson:control': (control) => presenter.control(control),
      'lesson:notes': () => presenter.notes,

      'lesson:sheets': forTeachers(makeSheets),
      'lesson:sheetsDrawn': (_, sender) => printer.drawn(sender),
      'lesson:saveSheets': forTeachers((order) => printer.save(order)),
      'lesson:printSheets': forTeachers((order) => printer.print(order)),
    }),
  };
}
