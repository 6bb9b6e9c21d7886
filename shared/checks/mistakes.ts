import * as v from 'valibot';

/** The mistakes that a check can recognise. Each says what the program does, and none says how to write it. */
export const MISTAKES = {
  'only-looks-for-zero': { title: 'Only looks for a 0', advice: 'A light counts as on only when it is exactly 1.' },
  'empty-list': { title: 'Wrong for the empty list', advice: 'An empty list has no light that is off.' },
  'not-returned': {
    title: 'Result not returned',
    advice: 'Printing a value, or only working it out, does not hand it back to the caller.',
  },
  'count-off-by-one': {
    title: 'Count off by one',
    advice: 'Think about a board that is already solved: how many moves does it need?',
  },
  'moves-before-looking': {
    title: 'Moves before looking for a win',
    advice: 'A board can be solved before the first click.',
  },
  'never-stops': { title: 'Plays on after a win', advice: 'The game should end as soon as every light is on.' },
  'stops-early': { title: 'Stops before a win', advice: 'The game should go on while any light is off.' },
  'wraps-around': { title: 'Wraps around', advice: 'A light at an edge has no neighbour on the far side.' },
  'no-neighbours': { title: 'Neighbours do not flip', advice: 'A click also flips the lights beside it.' },
  'only-neighbours': { title: 'The clicked light does not flip', advice: 'A click flips its own light as well.' },
  'all-but-clicked': {
    title: 'Flips the wrong lights',
    advice: 'The lights that should stay are the ones that change.',
  },
  'flips-everything': {
    title: 'Flips every light',
    advice: 'Lights that are far from the click should stay as they are.',
  },
  'always-true': {
    title: 'Part of an “or” compares nothing',
    advice:
      'Python reads each side of an “or” by itself, and takes any number but 0 for true. Each side needs a comparison of its own.',
  },
  'click-not-read': {
    title: 'sqinput is not called',
    advice: 'The game gets a click only when it calls sqinput, with round brackets, once for each move.',
  },
  'click-ignored': {
    title: 'x is not passed on',
    advice: 'The click is read, but the function that decides each light is never given it.',
  },
  'click-per-light': {
    title: 'sqinput is called for every light',
    advice: 'One move has one click. It should be read before the lights are gone through, and not for each of them.',
  },
  'changed-while-read': {
    title: 'The list is changed while it is being read',
    advice: 'The new lights are worked out from the old list, so that must stay as it was until the last one is done.',
  },
  'shared-rows': {
    title: 'The rows are one list',
    advice: 'Multiplying a list of rows repeats the very same row. Each row needs a list of its own.',
  },
  'never-turns-off': {
    title: 'Lights never go off',
    advice: 'A flip turns a lit light off, as well as a dark one on.',
  },
  'x-y-swapped': {
    title: 'x and y swapped',
    advice: 'sqinput2 gives the column first, but a list of rows is indexed by row first.',
  },
  diagonals: { title: 'Flips diagonals', advice: 'Only the lights north, east, south and west are neighbours.' },
  'whole-line': { title: 'Flips a whole row and column', advice: 'A click reaches only one light in each direction.' },
  'squares-only': {
    title: 'Works on squares only',
    advice: 'The number of rows and the length of a row need not be the same.',
  },
  'wrong-length': { title: 'Wrong length', advice: 'The list should have exactly N lights, even when N is 0.' },
  'one-coin': { title: 'One coin for all the lights', advice: 'Each light needs a random choice of its own.' },
  unfair: { title: 'Not a fair coin', advice: 'Each light should be 0 or 1 equally often, whatever the others are.' },
  'wrong-range': {
    title: 'The computer draws from the wrong range',
    advice: 'Every light on the board, and nothing off it, should be equally likely.',
  },
  endless: { title: 'Never finishes', advice: 'Look for a loop or a recursion that gets no closer to its end.' },
  crash: { title: 'Raises an error', advice: 'Python met a line that it could not carry out. The error says why.' },
} as const;

export type Mistake = keyof typeof MISTAKES;
const MISTAKE_NAMES = Object.keys(MISTAKES) as Mistake[];
export const MistakeSchema = v.picklist(MISTAKE_NAMES);
