// The ways in which a function might be meant to be called. They are only guesses: the survey tries each.
import type { Loaded, Sizing } from './protocol';
import { isBoardMaker, isNamed2d } from './roles';
import type { Version } from './versions';

export interface CallConvention {
  version: Version;
  /** What follows the first argument: a count of moves to start from, or whatever lets the computer play. */
  rest: unknown[];
}

const MOST_SWITCHED = 6;

/** The board first, as the handout has it. */
export function plainConventions(version: Version): CallConvention[] {
  const { required, accepted } = version.definition;
  if (accepted < 1 || required > 2) return [];
  const rests = required === 2 ? [[0], [true]] : accepted === 1 ? [[]] : [[], [true]];
  return rests.map((rest) => ({ version, rest }));
}

/** With a global variable, or a word as the second argument, that may say who plays. */
export function switchedConventions({ version, rest }: CallConvention, { variables }: Loaded): CallConvention[] {
  const conventions = version.reached.flatMap(({ switches, uses }) =>
    switches.flatMap(({ name, values }): CallConvention[] => {
      if (uses.includes(name) && variables.includes(name)) {
        const otherwise = typeof values[0] === 'string' ? '' : false;
        return [...values, otherwise].map((value) => ({ version: { ...version, setting: { name, value } }, rest }));
      }
      const words = version.definition.accepted > 1 ? values.filter((value) => typeof value === 'string') : [];
      return words.map((word) => ({ version, rest: [word] }));
    }),
  );
  const distinct = new Map(
    conventions.map((convention) => [JSON.stringify([convention.version.setting, convention.rest]), convention]),
  );
  return [...distinct.values()].slice(0, MOST_SWITCHED);
}

const SIZES: Sizing['sizes'][][] = [
  [[]],
  [['width']],
  [
    ['width', 'height'],
    ['height', 'width'],
  ],
];

/** With a size, or with nothing, for a function that makes its own random board. */
export function dealtConventions(version: Version): CallConvention[] {
  const makers = version.reached.map(({ name }) => name).filter(isBoardMaker);
  const by = makers.find(isNamed2d) ?? makers.at(0);
  if (!by || isBoardMaker(version.definition.name)) return [];
  return (SIZES[version.definition.required] ?? []).map((sizes) => ({
    version: { ...version, sizing: { sizes, dealer: { name: by, whole: isNamed2d(by) } } },
    rest: [],
  }));
}

/** With the board and then its size. */
export function sizedConventions(version: Version): CallConvention[] {
  const { required } = version.definition;
  const choices = required > 1 ? (SIZES[required - 1] ?? []) : [];
  return choices.map((sizes) => ({ version: { ...version, sizing: { sizes } }, rest: [] }));
}
