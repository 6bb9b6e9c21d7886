import type { Part } from '../../shared/play/parts';

export const PART_TEXT: Record<Part, { tab: string; title: string; rule: string }> = {
  1: { tab: 'A row', title: 'Turn every light on', rule: 'A press flips that light and the ones next to it.' },
  2: { tab: 'Random rows', title: 'A coin for each light', rule: 'At some lengths, a row may be impossible.' },
  3: {
    tab: 'A grid',
    title: 'Now in two dimensions',
    rule: 'A press also flips the lights above and below. Row 0 is at the bottom.',
  },
  4: { tab: 'Computer', title: 'The computer plays', rule: 'It presses at random until all are on.' },
};
