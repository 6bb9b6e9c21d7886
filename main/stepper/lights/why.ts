// Answers "why is this light as it is?"
import type { Cell } from '../../../shared/board/board';
import type { Why } from '../../../shared/stepper/view';
import { accountOf } from '../explaining/account';
import { say } from '../explaining/words';
import type { Recording } from '../recording/recording';
import type { Move } from './boards';
import { branchesTo, testsPassingOver } from './branches';
import { cellsOf, repeatedRows } from './lights';
import { originOfLight } from './origin';
import { placeText } from './table';

const MOST_OTHER_LIGHTS = 3;

type Light = number | string | undefined;

const stateOf = (light: Light): string =>
  light === undefined ? 'missing' : light === 0 ? 'off' : light === 1 ? 'on' : `set to ${light}`;

/** For a light that nothing touched: the last few steps that set other lights, and the conditions that led there. */
function stepsElsewhere(recording: Recording, move: Move): number[] {
  const origins = cellsOf(move.lights)
    .flatMap((cell) => originOfLight(recording, move, cell) ?? [])
    .filter(({ isCopy }) => !isCopy)
    .sort((a, b) => a.stored - b.stored)
    .slice(-MOST_OTHER_LIGHTS);
  const last = origins.at(-1);
  return last ? [...branchesTo(recording, last, move.since), ...origins.map(({ stored }) => stored)] : [];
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
  const repeated = repeatedRows(move.list, move.time);
  /** It goes to the last step of the path, unless it is told another. */
  const answer = (lead: Why['lead'], steps: number[], step?: number): ReturnType<typeof whyOf> => {
    const path = [...new Set(steps)].sort((a, b) => a - b);
    return {
      step: step ?? path.at(-1) ?? recording.stepAt(move.time),
      why: { cell, title, isWrong, lead, note: repeated, path: path.map((each) => accountOf(recording, each)) },
    };
  };
  const call = origin && recording.steps[origin.step].call;
  const within = call && call.site.kind !== 'top' ? say` in the call ${recording.callText(call)}` : [' here'];
  if (origin && !origin.isCopy) {
    const what = light === undefined ? 'The list was made without it' : 'It got its value';
    return answer([what, ...within, '.'], [...branchesTo(recording, origin, move.since), origin.step], origin.step);
  }
  if (!origin && !before) return answer(['It had this value before the recording began.'], []);

  const passedOver = before ? testsPassingOver(recording, move, cell) : [];
  const elsewhere = before && passedOver.length === 0 ? stepsElsewhere(recording, move) : [];
  const lead = origin
    ? ['It was copied', ...within, ', and no line changed it afterwards.']
    : ['No line gave it a value in this move, so it stayed as it was.'];
  if (elsewhere.length > 0) lead.push(' Only other lights were set.');
  else if (!origin && passedOver.length === 0) lead.push(' This is the same list as before, with nothing changed.');
  return answer(lead, [...(origin ? [origin.step] : []), ...passedOver, ...elsewhere]);
}
