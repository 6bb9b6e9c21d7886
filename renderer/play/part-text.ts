import type { Part } from '../../shared/play/parts';

export const PART_TEXT: Record<Part, { tab: string; title: string; rule: string }> = {
  1: { tab: 'A row', title: 'Turn every light on', rule: 'A press flips that light and the ones next to it.' },
  2: { tab: 'Random rows', title: 'A coin toss for each light', rule: 'Most random rows can be won. Some never can.' },
  3: { tab: 'A grid', title: 'North, east, south and west', rule: 'Row 0 is at the bottom. A click is (x, y).' },
  4: { tab: 'The computer', title: 'The computer presses at random', rule: 'It stops only when every light is on.' },
};
