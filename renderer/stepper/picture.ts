import type { Mark } from '../../shared/board/mark';
import type { Lights } from '../../shared/stepper/view';
import { BLUE, type Picture, pictureOf, type ValuedCell } from '../board/picture';

/** What is neither 0 nor 1 is blue, as `show` draws it, with its value on it. */
export function pictureOfLights(lights: Lights, marks: Mark[]): Picture {
  const cellOf = (light: number | string): number | ValuedCell =>
    light === 0 || light === 1 ? light : { on: false, colour: BLUE, text: String(light).slice(0, 4) };
  return pictureOf(
    lights.map((row) => row.map(cellOf)),
    marks,
  );
}
