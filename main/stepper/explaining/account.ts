// Says what a step did. It tells only what happened, and never what to write instead.
import { explain } from '../../../shared/python/explain';
import type { Account, Words } from '../../../shared/stepper/view';
import { allPartsOf, type Part, partsOf, type Recording } from '../recording/recording';
import { comprehensionOf, type Site } from '../recording/site';
import { isSequence, textOf } from '../recording/value';
import { notesOn, stagesOf } from './stages';
import { say } from './words';

const ROOM = 60;
const INPUTS = new Set(['sqinput', 'sqinput2', 'winput', 'input', 'raw_input']);

const OUTCOMES: Record<string, [whenTrue: string, whenFalse: string]> = {
  if: ['so the block under it runs', 'so the block under it is skipped'],
  while: ['so the loop goes round', 'so the loop ends'],
  filter: ['so this item is kept', 'so this item is left out'],
  choice: ['so the value before the “if” is taken', 'so the value after the “else” is taken'],
  assert: ['so the program goes on', 'so the program stops'],
};

/** By a statement's first word. */
const STATEMENTS = new Map([
  ['break', 'The loop is left here.'],
  ['continue', 'The rest of this time round is skipped.'],
  ['pass', 'This line does nothing.'],
  ['import', 'A module is imported.'],
  ['from', 'Names are imported from a module.'],
]);

/** These two are how a program is ended from outside, and are no fault of its own. */
export const isHalt = ({ kind, name }: Site): boolean =>
  kind === 'raise' && (name === 'Cut' || name === 'KeyboardInterrupt');

/** "x is now 2, and y is now 0." */
function boundBy(recording: Recording, step: Part): Words {
  const { code } = recording;
  const variables = recording.variablesAt(step).filter(({ name }) => step.site.binds.includes(name));
  const items = partsOf(step).flatMap((target) => {
    const [list] = partsOf(target);
    if (target.site.kind !== 'target' || !list) return [];
    const change = recording.storedBy(step, target);
    const name = `${code.textOf(list.site)}[${textOf(target.value, target.time)}]`;
    return change === undefined ? [] : { name, value: change };
  });
  const said = [...variables, ...items].map(({ name, value }) => say`${name} is now ${textOf(value, step.time, ROOM)}`);
  return said.length === 0
    ? ['This line has run.']
    : [...said.flatMap((words, index) => [index > 0 ? ', and ' : '', ...words]), '.'];
}

function effectOf(recording: Recording, step: Part): Words {
  const whole = step.last;
  const [object] = whole ? partsOf(whole) : [];
  const name = whole?.site.kind === 'call' || whole?.site.kind === 'method' ? whole.site.name : '';
  if (name === 'show') return ['The board is shown.'];
  if (name === 'print') return ['This prints.'];
  if (name === 'sleep') return ['The program pauses here.'];
  if (name === 'breakpoint') return ['This is a breakpoint.'];
  if (whole?.site.kind === 'method' && object && typeof object.value === 'object' && object.value) {
    return say`${recording.code.textOf(object.site)} is now ${textOf(object.value, step.time, ROOM)}.`;
  }
  if (!whole || whole.value === null) return ['This line has run.'];
  const value = textOf(whole.value, step.time, ROOM);
  return step.call.site.kind === 'top'
    ? say`This comes to ${value}.`
    : say`This comes to ${value}, which is not kept or returned.`;
}

function wordsFor(recording: Recording, step: Part): Words {
  const { site, call } = step;
  const value = textOf(step.value, step.time, ROOM);
  switch (site.kind) {
    case 'function': {
      const line = call.madeAt && recording.code.lineInFile(call.madeAt);
      return [line ? `Line ${line} calls ` : 'This is a call of ', { code: recording.callText(call, ROOM) }, '.'];
    }
    case 'test':
      return [`The condition is ${step.value ? 'true' : 'false'}, ${OUTCOMES[site.name]?.[step.value ? 0 : 1]}.`];
    case 'loop':
      return value.startsWith('<') ? ['A loop begins.'] : say`A loop begins, to go through ${value}.`;
    case 'turn':
      return ['Next time round: ', ...boundBy(recording, step)];
    case 'element':
      return comprehensionOf(site)?.name === 'list'
        ? say`${value} goes into the new list.`
        : say`This time round gives ${value}.`;
    case 'assignment':
    case 'update':
      return boundBy(recording, step);
    case 'expression':
      return effectOf(recording, step);
    case 'return':
      return say`${call.site.name} returns ${value}.`;
    case 'end':
      return say`${call.site.name} ends without a ${'return'}, so it gives back ${'None'}.`;
    case 'result':
      return say`The call comes to ${value}.`;
    case 'definition':
      return say`${site.name} is now defined. Its lines run only when it is called.`;
    case 'catch':
      return ['The error is caught here.'];
    case 'raise':
      if (!isHalt(site)) return say`Python raises ${`${site.name}${step.value ? `: ${step.value}` : ''}`}`;
      return [
        INPUTS.has(site.children.at(0)?.name ?? '')
          ? 'The program waits for a move here.'
          : 'The program was stopped here.',
      ];
    default:
      return [STATEMENTS.get(recording.code.textOf(site).split(' ')[0]) ?? 'This line has run.'];
  }
}

/** The expression whose value a step is about. That of an error is the one that failed, with the parts that it had. */
export function expressionAt(step: Part): Part | undefined {
  const [failed] = step.site.children;
  if (step.site.kind !== 'raise') return partsOf(step).find(({ site }) => site.kind !== 'target');
  return failed && !isHalt(step.site) ? { ...step, site: failed } : undefined;
}

/** For an index that a list does not have, its real places say more than a general rule. */
function explanationOf({ code }: Recording, error: Part): Words[] {
  const { site, value, time } = error;
  const [list] = partsOf(error);
  const isIndexing = site.name === 'IndexError' && ['index', 'target'].includes(site.children.at(0)?.kind ?? '');
  if (isIndexing && isSequence(list?.value)) {
    const [name, length] = [code.textOf(list.site), list.value.lengthAt(time)];
    return [
      length === 0
        ? say`${name} is empty.`
        : say`${name} has a length of ${length}, so its last place is ${length - 1}.`,
    ];
  }
  const explanation = explain({ type: site.name, message: String(value) });
  return explanation ? [[explanation]] : [];
}

export function accountOf(recording: Recording, index: number): Account {
  const { code } = recording;
  const step = recording.steps[index];
  const { site } = step;
  const expression = expressionAt(step);
  const isError = site.kind === 'raise' && !isHalt(site);
  const hasValue = !isError && !(site.kind === 'expression' && expression?.value === null);
  const isAnswer =
    expression && allPartsOf(expression).some((part) => part.site.kind === 'call' && INPUTS.has(part.site.name));
  return {
    step: index,
    line: code.lineInFile(site),
    words: [...wordsFor(recording, step), ...(isAnswer && !isError ? [' The player chose this.'] : [])],
    stages: expression ? stagesOf(code, expression, hasValue) : [],
    notes: isError ? explanationOf(recording, step) : notesOn(code, partsOf(step), site.kind === 'test'),
    isError,
    outcome: site.kind === 'test' ? Boolean(step.value) : undefined,
  };
}
