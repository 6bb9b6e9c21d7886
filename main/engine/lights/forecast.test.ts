import { expect, test } from 'vitest';
import { forecast } from './forecast';
import { allOff, figures } from './testing/figures';
import { distances, numberedBoard, pressMasks, smallShapes } from './testing/oracle';

test.each(figures('random-play-expected-presses'))(
  '%s from all off',
  (name, _reachable, _fewest, fraction, decimal) => {
    const [height, width] = name.split('x').map(Number);
    expect(forecast(allOff(width, height))).toEqual({
      kind: 'exact',
      fraction,
      presses: expect.closeTo(Number(decimal), 3),
      log10: expect.closeTo(Math.log10(Number(decimal)), 4),
    });
  },
);

test('on every small board it is one press more than the mean over the next boards', () => {
  for (const size of smallShapes(9)) {
    const masks = pressMasks(size);
    const fewest = distances(size);
    const expected = Array.from(fewest, (_, off) => {
      const answer = forecast(numberedBoard(size, off));
      return answer.kind === 'never' ? NaN : answer.presses;
    });
    const wrong = expected.filter((presses, off) => {
      if (fewest[off] <= 0) return !Object.is(presses, fewest[off] === 0 ? 0 : NaN);
      const mean = masks.reduce((sum, mask) => sum + expected[off ^ mask], 0) / masks.length;
      return !(Math.abs(presses - 1 - mean) < 1e-9);
    });
    expect(wrong).toEqual([]);
  }
});

test('an expectation too large for a number is still exact', () => {
  expect(forecast(allOff(50))).toMatchObject({
    kind: 'exact',
    presses: Infinity,
    log10: expect.closeTo((2500 - 8) * Math.log10(2), 2),
  });
});

test('with too many solutions to weigh, it is an estimate and says so', () => {
  expect(forecast(allOff(39))).toMatchObject({
    kind: 'estimate',
    log10: expect.closeTo((39 * 39 - 32) * Math.log10(2), 2),
  });
});
