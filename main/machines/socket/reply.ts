import { InputError } from '../../../shared/input-error';
import { LIMITS } from '../../../shared/limits';
import { countText, describeBounds, type MachineAnswer } from '../../../shared/machines/answer';
import type { Machine, MachinePart } from '../../../shared/machines/machine';
import { parseMachine } from '../../../shared/machines/machine-text';
import { machineJson } from '../answer-json';
import { solveQuickly } from '../time-limit';
import type { Request } from './request-splitter';

export type SearchFurther = (machine: Machine, part: MachinePart, soFar: MachineAnswer) => Promise<MachineAnswer>;

const PREFIX = /^\s*(lights|json)\b/i;

/** The reply, without its line end. It is a promise only when a long search is needed. */
export function replyTo(request: Request, search: SearchFurther): string | Promise<string> {
  if (request.kind === 'oversized') return `error: A request may be at most ${LIMITS.socketRequestBytes / 1024} KB.`;
  const prefix = PREFIX.exec(request.text)?.[1].toLowerCase();
  let machine: Machine;
  try {
    // Spaces take the prefix's place, so that an error's column counts from the start of the request.
    machine = parseMachine(request.text.replace(PREFIX, (found) => ' '.repeat(found.length)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `error: ${error.place ? `Column ${error.place.column}: ` : ''}${error.reason}`;
  }

  const parts: MachinePart[] = prefix === 'json' ? ['lights', 'counters'] : [prefix ? 'lights' : 'counters'];
  const answers = parts.map((part) => solveQuickly(machine, part));
  const write = (): string => {
    if (prefix !== 'json') return plainReply(answers[0]);
    return machineJson(1, { lights: answers[0], counters: answers[1] });
  };
  const finish = async (): Promise<string> => {
    for (const [index, part] of parts.entries()) {
      if (answers[index].kind === 'unproved') answers[index] = await search(machine, part, answers[index]);
    }
    return write();
  };
  return answers.some((answer) => answer.kind === 'unproved') ? finish() : write();
}

function plainReply(answer: MachineAnswer): string {
  return answer.kind === 'unproved'
    ? `error: Unproved at the time limit. ${describeBounds(answer)}`
    : countText(answer);
}
