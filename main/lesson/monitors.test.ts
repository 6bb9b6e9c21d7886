import { expect, test } from 'vitest';
import { arrangeMonitors } from './monitors';

const monitor = (id: number, x: number, internal = false) => ({
  id,
  internal,
  bounds: { x, y: 0, width: 1024, height: 768 },
});
const [laptop, desktop, projector, mirror] = [monitor(1, 0, true), monitor(2, 0), monitor(3, 1024), monitor(4, 0)];

test.each([
  ['one screen', [laptop], laptop, false, { room: laptop }],
  ['a mirrored projector', [laptop, mirror], laptop, false, { room: laptop }],
  ['a laptop and a projector', [laptop, projector], laptop, false, { room: projector, notes: laptop }],
  [
    'a projector that is the primary monitor',
    [projector, laptop],
    projector,
    false,
    { room: projector, notes: laptop },
  ],
  ['a desktop and a projector', [projector, desktop], desktop, false, { room: projector, notes: desktop }],
  ['a swap', [laptop, projector], laptop, true, { room: laptop, notes: projector }],
  ['a swap, then an unplugged projector', [laptop], laptop, true, { room: laptop }],
])('with %s', (_name, monitors, primary, swapped, arrangement) => {
  expect(arrangeMonitors(monitors, primary, swapped)).toEqual(arrangement);
});
