// Works an expression out in a few stages: `i == x or x - 1`, `3 == 0 or 0 - 1`, `False or -1`, `-1`.
import type { Stage, Words } from '../../../shared/stepper/view';
import { type Part, partsOf } from '../recording/recording';
import type { Code, Site } from '../recording/site';
import { Container, isOpaque, isSequence, numberOf, textOf, truthOf } from '../recording/value';
import { say } from './words';

const ROOM = 44;
const LONGEST_EXPRESSION = 400;
const MOST_NOTES = 3;

/** Whether a part is shown as its value. If it is not, its own parts are asked in turn. */
type Rule = (part: Part, whole?: Part) => boolean;

const joins = ({ site }: Part): boolean => ['logic', 'not', 'test', 'choice'].includes(site.kind);
/** A list's name says more than its items would, where it is only indexed or handed on. */
const isPlain = ({ value }: Part): boolean => !(value instanceof Container) && !isOpaque(value);
const isName = ({ site }: Part): boolean => site.kind === 'name';
const isPlainName: Rule = (part) => isName(part) && isPlain(part);
/** What a comparison, a sum or a call is made of. */
const isInput: Rule = (part, whole) =>
  whole !== undefined &&
  !joins(whole) &&
  (isPlain(part) || (!isName(part) && whole.site.kind !== 'index') || whole.site.kind === 'comparison');
/** What `and`, `or`, `not` or a choice is made of. */
const isOperand: Rule = (part, whole) =>
  whole !== undefined && joins(whole) && (!joins(part) || part.site.kind === 'test');

const RULES: Rule[] = [
  isPlainName,
  (part, whole) => isPlainName(part) || isInput(part, whole),
  (part, whole) => isPlainName(part) || isOperand(part, whole) || isInput(part, whole),
  () => true,
];

/** Each operand of a condition or a choice, and the part that it came to unless Python skipped it. */
function operandsOf(whole: Part): { site: Site; part?: Part }[] {
  const parts = partsOf(whole);
  const canSkip = whole.site.kind === 'logic' || whole.site.kind === 'choice';
  const sites = canSkip ? whole.site.children : parts.map(({ site }) => site);
  return sites
    .map((site) => ({ site, part: parts.find((part) => part.site === site) }))
    .sort((a, b) => a.site.start - b.site.start);
}

function stageOf(code: Code, part: Part, rule: Rule | undefined, whole?: Part): Stage {
  const { site } = part;
  if (site.kind === 'constant' || !rule) return [{ kind: 'code', text: code.textOf(site) }];
  if (rule(part, whole)) {
    const text = textOf(part.value, part.time, ROOM);
    // `2 - -1` is hard to read, and `-1 ** 2` would be untrue.
    const isArithmetic = whole && ['sum', 'product', 'other'].includes(whole.site.kind);
    const needsBrackets = isArithmetic && text.startsWith('-') && code.text[site.start - 1] !== '(';
    return [{ kind: 'value', text: needsBrackets ? `(${text})` : text }];
  }
  const stage: Stage = [];
  let at = site.start;
  for (const operand of operandsOf(part)) {
    if (operand.site.start < at) continue;
    stage.push({ kind: 'code', text: code.between(at, operand.site.start) });
    if (operand.part) stage.push(...stageOf(code, operand.part, rule, part));
    else stage.push({ kind: 'skipped', text: code.textOf(operand.site) });
    at = operand.site.end;
  }
  return [...stage, { kind: 'code', text: code.between(at, site.end) }];
}

const wordingOf = (stage: Stage): string => stage.map(({ text }) => text.replaceAll(' ', '')).join('');

/** Nothing, for what is too plain or too long to be worth working out. An expression that raised has no last stage. */
export function stagesOf(code: Code, expression: Part, hasValue = true): Stage[] {
  if (expression.site.end - expression.site.start > LONGEST_EXPRESSION) return [];
  const rules = RULES.slice(0, hasValue ? undefined : -1).map(
    (rule): Rule =>
      (part, whole) =>
        (hasValue || whole !== undefined) && rule(part, whole),
  );
  const stages = [undefined, ...rules]
    .map((rule) => stageOf(code, expression, rule))
    .filter((stage, index, all) => index === 0 || wordingOf(stage) !== wordingOf(all[index - 1]));
  return stages.length > 1 ? stages : [];
}

function truthNote(code: Code, { site, value, time }: Part): Words[] {
  const truth = truthOf(value, time);
  if (typeof value === 'boolean' || truth === undefined) return [];
  const text = textOf(value, time, ROOM);
  const source =
    site.kind === 'constant' || code.textOf(site) === text ? [] : say`${code.textOf(site)} is ${text}, and `;
  const reason = !truth
    ? ' counts as false.'
    : numberOf(value) === undefined
      ? ' counts as true.'
      : ' counts as true, as every number but 0 does.';
  return [[...source, { code: text }, reason]];
}

function farEndNote(code: Code, part: Part): Words[] {
  const [list, index] = partsOf(part);
  if (!isSequence(list?.value) || typeof index?.value !== 'number' || index.value >= 0) return [];
  const place = index.value + list.value.lengthAt(list.time);
  const name = code.textOf(list.site);
  return place < 0 ? [] : [say`${`${name}[${index.value}]`} counts from the far end, so it is ${`${name}[${place}]`}.`];
}

/** With `isCondition`, Python asks whether each expression is true. */
export function notesOn(code: Code, expressions: Part[], isCondition: boolean): Words[] {
  const visit = (part: Part, isAsked: boolean): Words[] => [
    ...partsOf(part).flatMap((inner) => visit(inner, joins(part) && part.site.kind !== 'choice')),
    ...(isAsked && !joins(part) ? truthNote(code, part) : []),
    ...(part.site.kind === 'index' || part.site.kind === 'target' ? farEndNote(code, part) : []),
  ];
  const notes = new Map(
    expressions.flatMap((part) => visit(part, isCondition)).map((note) => [JSON.stringify(note), note]),
  );
  return [...notes.values()].slice(0, MOST_NOTES);
}
