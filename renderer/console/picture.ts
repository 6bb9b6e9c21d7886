import type { Board } from '../../shared/board/board';
import type { Light } from '../../shared/python/events';

/** What a program showed, as the click grid takes it. */
export interface Picture {
  board: Board;
  colours: (string | undefined)[];
}

const BLUE = '#2f6bff';

/** Tk's names may have spaces and a shade: "light blue", "gray50". Anything that is no colour is drawn blue. */
function cssColour(name: string): string {
  const plain = name.startsWith('#') ? name : name.replace(/\s+|\d+$/g, '');
  return /^(#[\da-f]+|[a-z]+)$/i.test(plain) && plain !== 'blue' && CSS.supports('color', plain) ? plain : BLUE;
}

/** Short rows are made up with gaps. Gives nothing if there are no lights. */
export function pictureOf(rows: readonly (readonly Light[])[]): Picture | undefined {
  const width = Math.max(0, ...rows.map((row) => row.length));
  if (width === 0) return undefined;
  const gap: Light = { on: false, colour: 'transparent' };
  const lights = rows.flatMap((row) => Array.from({ length: width }, (_, x) => row[x] ?? gap));
  return {
    board: {
      width,
      height: rows.length,
      lights: Uint8Array.from(lights, (light) => Number(typeof light === 'object' ? light.on : light)),
    },
    colours: lights.map((light) => (typeof light === 'object' ? cssColour(light.colour) : undefined)),
  };
}
