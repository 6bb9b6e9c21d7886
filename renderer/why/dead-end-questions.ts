import type { BoardShape } from '../../shared/lights/experiments';

export interface DeadEndQuestion {
  /** What to wonder about before the experiment. */
  prompt: string;
  /** What to work out from its chart. */
  question: string;
  answers: { text: string; right?: boolean; reply: string }[];
}

export const QUESTIONS: Record<BoardShape, DeadEndQuestion> = {
  rows: {
    prompt: 'The lab says that a sixth of all lists are dead ends. Is that so for every length?',
    question: 'What share of the rows of length 20 will be dead ends?',
    answers: [
      { text: 'None', reply: 'Count the gaps between the bars, and carry the pattern on past 17.' },
      { text: 'A sixth', reply: 'Look again: does any one length stop at the dashed line?' },
      {
        text: 'Half',
        right: true,
        reply:
          'Yes: half at lengths 2, 5, 8 and so on, and none at any other. A third of the lengths, times a half, makes the sixth.',
      },
    ],
  },
  squares: {
    prompt: 'Some square grids have dead ends, and some have none. Are larger grids worse?',
    question: 'What share of the 5×5 boards can be won?',
    answers: [
      {
        text: '1 in 4',
        right: true,
        reply:
          'Yes. Each independent quiet pattern halves the share, and 5×5 has two. 4×4 has four, which leaves 1 in 16. Size alone tells little: every 20×20 board can be won.',
      },
      { text: '1 in 2', reply: 'Read the bar at 5 again. A larger sample makes it steadier.' },
      { text: '3 in 4', reply: 'The bar shows the dead ends. The rest can be won.' },
    ],
  },
  rectangles: {
    prompt: 'Grids need not be square. Do the sizes with dead ends make a pattern?',
    question: 'Which of these sizes will have dead ends?',
    answers: [
      { text: '3×13', reply: 'Follow the column of width 3 upwards. How far apart are its dead ends?' },
      {
        text: '3×14',
        right: true,
        reply:
          'Yes: width 3 has them at heights 2, 5, 8, 11 and 14. A quiet pattern, an empty row and its mirror image make a taller quiet pattern.',
      },
      { text: '3×15', reply: 'Width 3 has dead ends at height 11. Where were the ones before that?' },
    ],
  },
};
