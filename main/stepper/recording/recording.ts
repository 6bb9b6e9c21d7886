// What a piece of code did. A time is a place in its log.
import type { Cell } from '../../../shared/board/board';
import { type Code, isWithin, type Site } from './site';
import { type Change, isSequence, lastUpTo, textOf, type Value } from './value';

/** One time that a site was worked out. A step is a part that a person can stop at, once it is done. */
export interface Part {
  site: Site;
  call: Call;
  time: number;
  value: Value;
  /** The call's own variables, once it was done. */
  variables: Variable | undefined;
  /** The parts that it is made of are a chain, from the last. A recording has too many for an array each. */
  last: Part | undefined;
  previous: Part | undefined;
}

/** A value that a name took. A call's variables are a chain, which later steps share. */
export interface Variable {
  name: string;
  value: Value;
  time: number;
  /** The step that gave it, if that was seen. */
  by: Part | undefined;
  /** Set if it is a comprehension's, and so exists only under this turn. */
  turn: Site | undefined;
  next: Variable | undefined;
}

export interface Call {
  /** A function or a top. */
  site: Site;
  caller: Call | undefined;
  /** The expression that made it. */
  madeAt: Site | undefined;
  depth: number;
  /** When it had its arguments. */
  time: number;
  /** Its variables as it began. */
  parameters: Variable | undefined;
  /** The caller's variables at that time. */
  callersVariables: Variable | undefined;
}

/** Where the program was when it printed, showed or read something. */
export type Moment = Pick<Part, 'call' | 'time' | 'variables'>;

export class Recording {
  readonly steps: Part[] = [];
  readonly printed: (Moment & { text: string })[] = [];
  readonly shown: (Moment & { value: Value })[] = [];
  readonly inputs: (Moment & { answer: Cell | string })[] = [];
  readonly breakpoints: Moment[] = [];
  /** Whole numbers that came from `random`. */
  readonly draws: Part[] = [];
  /** A comprehension's elements, and for a call the last step of each of the student's functions that it ran. */
  readonly produced = new Map<Part, Part[]>();
  /** What was being worked out when each change to a container was made. */
  readonly causes = new Map<Change | undefined, Part>();
  /** The values that each global name was seen to have. */
  readonly outer = new Map<string, Variable[]>();

  constructor(readonly code: Code) {}

  /** The number of the step that a time falls in. */
  stepAt(time: number): number {
    return Math.min(lastUpTo(this.steps, time - 1) + 1, this.steps.length - 1);
  }

  /** The number of the step that a part belongs to. The steps of the calls that it makes come before that. */
  stepOf(part: Part): number {
    const first = this.stepAt(part.time);
    for (let at = first; at < this.steps.length; at++) {
      const { call, site } = this.steps[at];
      const isChoice = site.kind === 'test' && site.name === 'choice' && this.steps[at] !== part;
      if (call === part.call && !isChoice && isWithin(part.site, site)) return at;
    }
    return first;
  }

  /** Where a call's caller was when it made the call. */
  callerOf({ caller, time, callersVariables, madeAt }: Call): (Moment & { site?: Site }) | undefined {
    return caller && { call: caller, time, variables: callersVariables, site: madeAt };
  }

  /** What an assignment left in the item that one of its targets names. */
  storedBy(assignment: Part, target: Part): Value | undefined {
    const list = partsOf(target).at(0)?.value;
    const { time } = assignment;
    if (!isSequence(list) || typeof target.value !== 'number') return undefined;
    return list.itemAt(target.value + (target.value < 0 ? list.lengthAt(time) : 0), time);
  }

  /** What a call's code could see at a moment: its own variables, and then the outer ones that it mentions. */
  variablesAt({ call, time, variables, site }: Moment & { site?: Site }): Variable[] {
    const own = chainOf(variables).filter(({ turn }) => !turn || (site && isWithin(site, turn)));
    const outer = [...(call.site.scope?.outer ?? [])].flatMap((name) => {
      const values = this.outer.get(name) ?? [];
      return values[lastUpTo(values, time)] ?? [];
    });
    const order = [...(call.site.scope?.own ?? []), ...(call.site.scope?.outer ?? [])];
    // A comprehension's variable hides any other of its name.
    const visible = [...own, ...outer].filter(
      (variable) => variable.turn || !own.some(({ name, turn }) => turn && name === variable.name),
    );
    return visible.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  }

  /** With its arguments as they were when it began: `setNewElement([0, 0, 0], 2, 0)`. */
  callText(call: Call, room = 80): string {
    if (call.site.kind === 'top')
      return this.code.entry
        .trim()
        .split('\n')[0]
        .slice(0, 2 * room);
    const values = parametersOf(call).map(({ value }) => textOf(value, call.time, room));
    return `${call.site.name}(${values.join(', ')})`;
  }
}

function chainOf(first: Variable | undefined): Variable[] {
  const variables: Variable[] = [];
  for (let variable = first; variable; variable = variable.next) variables.push(variable);
  return variables;
}

export const parametersOf = ({ site, parameters }: Call): Variable[] =>
  site.binds.flatMap((name) => chainOf(parameters).find((variable) => variable.name === name) ?? []);

/** In the order in which they were worked out. */
export function partsOf(whole: Part): Part[] {
  const parts: Part[] = [];
  for (let part = whole.last; part; part = part.previous) parts.push(part);
  return parts.reverse();
}

/** The part itself, and all that went into it. A test among them is a step of its own, and is not gone into. */
export function allPartsOf(whole: Part): Part[] {
  return [...partsOf(whole).flatMap((part) => (part.site.kind === 'test' ? [] : allPartsOf(part))), whole];
}

/** The call itself, and then each that is waiting for it. */
export function openCalls(call: Call, most = Infinity): Call[] {
  const calls: Call[] = [];
  for (let at: Call | undefined = call; at && calls.length < most; at = at.caller) calls.push(at);
  return calls;
}
