export interface Starter {
  name: string;
  about: string;
  text: string;
}

/** The machines that the app comes with, easiest first. Saved games are filed under these texts, so they never change. */
export const STARTERS: readonly Starter[] = [
  {
    name: 'First wires',
    about: 'Follow each wire up from its button. A dot joins it to a light.',
    text: '[#.#] (0) (0,1) (1,2) {3,3,1}',
  },
  {
    name: 'A spare button',
    about: 'With more buttons than lights there are several ways to win, and some are longer.',
    text: '[##.#] (0,2) (1,3) (0,1,2) (1,2) (1) {5,8,6,3}',
  },
  {
    name: 'Greed does not pay',
    about: 'The button with the most wires looks like a bargain. Is it?',
    text: '[####.] (2,4) (1,3) (0,2,3,4) (2,3,4) (0,1) (3,4) {2,5,2,4,2}',
  },
  {
    name: 'No half presses',
    about: 'In part 2, half presses would save you a whole one. The Equations tab shows how.',
    text: '[.#..] (0,2,3) (2) (1,2,3) (0,1,2) (3) {6,3,10,8}',
  },
  {
    name: 'Tangle',
    about: 'Guessing is slow here. Look for two rows that differ by only a button or two.',
    text: '[...#.##] (0,1,2,3) (1,4,5,6) (0,3,4,5) (2,4) (0,3,5,6) (2,5,6) (5,6) (3,6) (2,4,5,6) {6,4,7,8,7,12,13}',
  },
  {
    name: 'Control room',
    about: 'Ten lights and thirteen buttons: the size at which people start to write programs.',
    text: '[###..##..#] (2,5,6) (0,1,2,4,7,8) (1,9) (0,3,4,8,9) (6,9) (2,3,4,5,7,9) (2,5,8,9) (3,7,9) (1,5,7) (0,2,3,4,7,9) (1,4,9) (1,6,8) (0,3,4,8) {22,23,22,29,25,20,20,22,27,37}',
  },
];
