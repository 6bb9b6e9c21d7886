import type { Light } from '../../shared/python/events';
import { BLUE, type Picture, pictureOf } from '../board/picture';

/** Tk's names may have spaces and a shade: "light blue", "gray50". Anything that is no colour is drawn blue. */
function cssColour(name: string): string {
  const plain = name.startsWith('#') ? name : name.replace(/\s+|\d+$/g, '');
  return /^(#[\da-f]+|[a-z]+)$/i.test(plain) && plain !== 'blue' && CSS.supports('color', plain) ? plain : BLUE;
}

/** What a program showed, or nothing if that had no lights. */
export function shownPicture(rows: readonly (readonly Light[])[]): Picture | undefined {
  if (rows.every((row) => row.length === 0)) return undefined;
  return pictureOf(
    rows.map((row) =>
      row.map((light) => (typeof light === 'number' ? light : { ...light, colour: cssColour(light.colour) })),
    ),
  );
}
