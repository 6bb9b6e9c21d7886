import type { Chapter } from '../step';

export const MACHINES: Chapter = {
  id: 'machines',
  name: 'Bonus',
  title: 'Machines',
  steps: [
    {
      id: 'any-wiring',
      title: 'Any wiring at all',
      text: ['In this row, a light is also a button wired to its neighbours. A machine may be wired in any way.'],
      board: [0, 0, 0, 0],
      link: { label: 'Open Machines', screen: 'machines' },
      notes: {
        ask: 'What would change if a button could reach any lights?',
        watch: 'Less than they expect.',
        minutes: 1,
      },
    },
  ],
};
