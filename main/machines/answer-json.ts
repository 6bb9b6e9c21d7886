import { type MachineAnswer, describeObstacle, type Total } from '../../shared/machines/answer';
import { MACHINE_PARTS, type MachinePart } from '../../shared/machines/machine';

export type AnswersByPart = Partial<Record<MachinePart, MachineAnswer>>;

/** One machine, as `machines --json` and the socket's `json` prefix give it. */
export function machineJson(line: number, answers: AnswersByPart): string {
  const json: Record<string, unknown> = { line };
  let reasons: Partial<Record<MachinePart, string>> | undefined;
  for (const part of MACHINE_PARTS) {
    const answer = answers[part];
    if (answer) json[part] = answerJson(answer);
    if (answer?.kind === 'unreachable') reasons = { ...reasons, [part]: describeObstacle(answer.obstacle) };
  }
  return JSON.stringify(reasons ? { ...json, reasons } : json);
}

/** Written digit for digit, because a total can be too large for `JSON.stringify`'s numbers. */
export function totalJson(total: Total): string {
  return total.kind === 'fewest' ? String(total.count) : 'null';
}

function answerJson(answer: MachineAnswer): object | null {
  if (answer.kind === 'unreachable') return null;
  if (answer.kind === 'fewest') return { count: answer.count, presses: answer.presses };
  const { best, atLeast } = answer;
  return { count: best?.count ?? null, presses: best?.presses ?? null, fewest: false, atLeast };
}
