// Answers "why is this light as it is?"
import type { Cell } from '../../../shared/board/board';
import type { Why } from '../../../shared/stepper/view';
import { accountOf } from '../explaining/account';
import { say } from '../explaining/words';
import type { Recording } from '../recording/recording';
import type { Move } from './boards';
import { branchesTo, testsPassingOver } from './branches';
import { originOfLight } from './origin';
import { placeText } from './table';

type Light = number | string | undefined;

const stateOf = (light: Light): string =>
  light === undefined ? 'missing' : light === 0 ? 'off' : light === 1 ? 'on' : `set to ${light}`;

/** For a light that nothing touched, the move is best seen where it touched another, or else where it ended. */
function lastStepOf(recording: Recording, move: Move): number {
  const stores = move.lights.flatMap((row, y) =>
    row.flatMap((_, x) => originOfLight(recording, move, { x, y })?.stored ?? []),
  );
  return stores.length > 0 ? Math.max(...stores) : recording.stepAt(move.time);
}

/** Gives the step to go to as well. */
export function whyOf(recording: Recording, move: Move, cell: Cell): { step: number; why: Why } {
  const { lights, expected, before } = move;
  const light: Light = lights[cell.y]?.[cell.x];
  const right: Light = expected?.[cell.y]?.[cell.x];
  const isWrong = expected !== undefined && right !== light;
  const place = lights.length > 1 ? `the light at ${placeText(cell, true)}` : placeText(cell, false);
  const title = [`Why is ${place} ${stateOf(light)}?`, isWrong ? ` It should be ${stateOf(right)}.` : ''];
  if (isWrong && right === undefined) title[1] = ' There should be no light here.';

  const origin = originOfLight(recording, move, cell);
  const passedOver = (!origin || origin.isCopy) && before ? testsPassingOver(recording, move, cell) : [];
  const answer = (step: number, lead: Why['lead'], path: number[]): ReturnType<typeof whyOf> => ({
    step,
    why: { cell, title, isWrong, lead, path: path.sort((a, b) => a - b).map((each) => accountOf(recording, each)) },
  });
  if (!origin) {
    const lead = before
      ? 'No line gave it a value in this move, so it stayed as it was.'
      : 'It had this value before the recording began.';
    return answer(passedOver.at(-1) ?? lastStepOf(recording, move), [lead], passedOver);
  }
  const { call } = recording.steps[origin.step];
  const within = call.site.kind === 'top' ? [] : say` in the call ${recording.callText(call)}`;
  if (origin.isCopy) {
    const lead = ['It was copied', ...within, ', and no line changed it afterwards.'];
    return answer(passedOver.at(-1) ?? origin.step, lead, [origin.step, ...passedOver]);
  }
  const what = light === undefined ? 'The list was made without it' : 'It got its value';
  const lead = [what, ...(within.length > 0 ? within : [' here']), '.'];
  return answer(origin.step, lead, [...new Set([...branchesTo(recording, origin, move.since), origin.step])]);
}
