import type { Mistake } from '../../shared/checks/mistakes';
import type { Replay } from '../../shared/checks/replay';
import type { Drawing, Origin } from '../../shared/checks/report';
import type { Interpreter } from '../python/interpreter';
import type { Source } from '../python/source/prepare';
import { Boards, wrongCells } from './lights/boards';
import { originOfLight } from './lights/origin';
import { recordCall, type Recorded } from './recording/record';

interface Failure {
  replay: Replay;
  drawing?: Drawing;
  mistake?: Mistake;
}

/** Enough for nearly every failure, and for a loop that never ends to show itself, and still quick to record. */
const FIRST_STEPS = 4000;
const MOST_STEPS_FOR_AN_ORIGIN = 20_000;

/** Records a check's call, in an interpreter that has loaded the file for the checks. No check can follow it there. */
export async function recordFailure(
  interpreter: Interpreter,
  source: Source,
  { replay, drawing, mistake }: Failure,
  mostSteps: number,
): Promise<{ recorded: Recorded; boards: Boards }> {
  const attempt = async (steps: number): ReturnType<typeof recordFailure> => {
    const recorded = await recordCall(interpreter, source, replay, steps);
    return { recorded, boards: new Boards(recorded.recording, drawing?.kind === 'move' ? drawing : undefined) };
  };
  const first = await attempt(FIRST_STEPS);
  const isEnough = first.recorded.ending.kind !== 'cut' || first.boards.failed !== undefined || mistake === 'endless';
  return isEnough ? first : attempt(mostSteps);
}

/** Whether a failure may have a wrong light. One that is not a number leaves the checks no board to draw. */
export const hasWrongLight = ({ drawing }: Pick<Failure, 'drawing'>): boolean =>
  drawing?.kind === 'move' && (typeof drawing.actual !== 'string' || drawing.actual.startsWith('showed ['));

/** Of the first wrong light that a line of the file gave its value. */
export async function findOrigin(
  interpreter: Interpreter,
  source: Source,
  failure: Failure,
): Promise<Origin | undefined> {
  const { recorded, boards } = await recordFailure(interpreter, source, failure, MOST_STEPS_FOR_AN_ORIGIN);
  if (boards.failed === undefined) return undefined;
  const { recording } = recorded;
  const move = boards.moveTo(boards.failed);
  for (const cell of wrongCells(move)) {
    const origin = originOfLight(recording, move, cell);
    const step = origin && recording.steps[origin.step];
    const line = step && recording.code.lineInFile(step.site);
    if (step && line) return { line, call: recording.callText(step.call, 200) };
  }
  return undefined;
}
