// The ways in which a function might be meant to be called. They are only guesses: the survey tries each.
import type { Replay } from '../../../shared/checks/replay';
import { outerPlaces } from '../../python/source/mask';
import { ARGUMENT, type Definition, type Loaded, type Probe } from '../running/protocol';
import { pythonText, type Rows } from '../running/values';
import { type Dimension, isBoardMaker, isNamed2d } from './roles';
import { bindingsOf, type Version, type Versions } from './versions';

type Side = 'width' | 'height';

export interface Convention {
  version: Version;
  /** The sides of the board, for a function that is told them after it. */
  sides?: Side[];
  /** The function makes its own board, so this source of random lights deals it the probe's. */
  dealer?: string;
  /** The last arguments, as Python: a rule, a count to start from, or whatever lets the computer play. */
  rest: string[];
  setting?: Replay['setting'];
}

const MOST_SWITCHED = 6;
const MOST_PASSED = 8;

export const nameOf = ({ version }: { version: Version }): string => version.definition.name;

/** Calls the function with a list or a number. */
export function probeWith(convention: Convention, argument: unknown, sides: number[] = []): Probe {
  const { version, dealer, rest, setting } = convention;
  const call = `${nameOf(convention)}(${[...(dealer ? [] : [ARGUMENT]), ...sides, ...rest].join(', ')})`;
  return { call, argument, bindings: bindingsOf(version), setting };
}

export function probeOn(convention: Convention, rows: Rows, dimension: Dimension): Probe {
  const { sides = [], dealer } = convention;
  const board = dimension === 1 ? rows[0] : rows;
  const lengths = sides.map((side) => (side === 'width' ? rows[0] : rows).length);
  const probe = probeWith(convention, board, lengths);
  return dealer ? { ...probe, dealer: { name: dealer, deals: isNamed2d(dealer) ? [board] : rows } } : probe;
}

/** The board first, as the handout has it, and perhaps a count of moves. */
export function plainConventions(version: Version): Convention[] {
  const { required, accepted } = version.definition;
  return accepted < 1 || required > 2 ? [] : [{ version, rest: required === 2 ? ['0'] : [] }];
}

/** How many arguments a function gives to its own second parameter, if it calls that. */
function argumentsPassedOn({ parameters, code }: Definition): number | undefined {
  const found = parameters[1] && new RegExp(`(?<![\\w.]|def )${parameters[1]} *\\(`).exec(code);
  if (!found) return undefined;
  const start = found.index + found[0].length;
  let end = start;
  for (let depth = 1; end < code.length && depth > 0; end++)
    depth += Number(code[end] === '(') - Number(code[end] === ')');
  return outerPlaces(code, { start, end: end - 1 }, ',').length + 1;
}

/** For a game that is handed its rule, as in `evolve(L, toggle)`: with each function that fits, the latest first. */
export function passedConventions(definition: Definition, versions: Versions): Convention[] {
  const count = argumentsPassedOn(definition);
  if (count === undefined || definition.required > 3) return [];
  const rules = versions.names
    .flatMap((name) => versions.last(name) ?? [])
    .filter(({ name, required, accepted }) => name !== definition.name && required <= count && count <= accepted)
    .sort((a, b) => b.id - a.id);
  return rules.slice(0, MOST_PASSED).flatMap(({ name }) =>
    versions
      .of(definition.name, name)
      .filter((version) => version.definition === definition)
      .map((version) => ({ version, rest: definition.required === 3 ? [name, '0'] : [name] })),
  );
}

/** With a global variable, or `True` or a word as the second argument, that may say who plays. */
export function switchedConventions({ version, rest }: Convention, { variables }: Loaded): Convention[] {
  const seconds = (values: unknown[]): Convention[] =>
    version.definition.accepted > 1 ? values.map((value) => ({ version, rest: [pythonText(value)] })) : [];
  const conventions = version.reached.flatMap(({ switches, uses }) =>
    switches.flatMap(({ name, values }): Convention[] => {
      if (!uses.includes(name) || !variables.includes(name)) {
        return seconds(values.filter((value) => typeof value === 'string' && /^[\w ]*$/.test(value)));
      }
      const otherwise = typeof values[0] === 'string' ? '' : false;
      return [...values, otherwise].map((value) => ({ version, rest, setting: { name, value } }));
    }),
  );
  const all = [...seconds([true]), ...conventions];
  const distinct = new Map(
    all.map((convention) => [JSON.stringify([convention.setting, convention.rest]), convention]),
  );
  return [...distinct.values()].slice(0, MOST_SWITCHED);
}

/** By how many of them there are. */
const SIDES: Side[][][] = [
  [[]],
  [['width']],
  [
    ['width', 'height'],
    ['height', 'width'],
  ],
];

/** With a size, or with nothing, for a function that makes its own random board. */
export function dealtConventions(version: Version): Convention[] {
  const makers = version.reached.map(({ name }) => name).filter(isBoardMaker);
  const dealer = makers.find(isNamed2d) ?? makers.at(0);
  if (!dealer || isBoardMaker(version.definition.name)) return [];
  return (SIDES[version.definition.required] ?? []).map((sides) => ({ version, sides, dealer, rest: [] }));
}

/** With the board and then its size. */
export function sizedConventions(version: Version): Convention[] {
  const { required } = version.definition;
  return (required > 1 ? (SIDES[required - 1] ?? []) : []).map((sides) => ({ version, sides, rest: [] }));
}
