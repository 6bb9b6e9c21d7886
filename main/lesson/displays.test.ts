import { expect, test } from 'vitest';
import { arrangeDisplays } from './displays';

const display = (id: number, x: number, internal = false) => ({
  id,
  internal,
  bounds: { x, y: 0, width: 1024, height: 768 },
});
const [laptop, monitor, projector, mirror] = [display(1, 0, true), display(2, 0), display(3, 1024), display(4, 0)];

test.each([
  ['one screen', [laptop], laptop, false, { room: laptop }],
  ['a mirrored projector', [laptop, mirror], laptop, false, { room: laptop }],
  ['a laptop and a projector', [laptop, projector], laptop, false, { room: projector, notes: laptop }],
  [
    'a projector that is the primary display',
    [projector, laptop],
    projector,
    false,
    { room: projector, notes: laptop },
  ],
  ['a desktop and a projector', [projector, monitor], monitor, false, { room: projector, notes: monitor }],
  ['a swap', [laptop, projector], laptop, true, { room: laptop, notes: projector }],
  ['a swap, then an unplugged projector', [laptop], laptop, true, { room: laptop }],
])('with %s', (_name, displays, primary, swapped, arrangement) => {
  expect(arrangeDisplays(displays, primary, swapped)).toEqual(arrangement);
});
