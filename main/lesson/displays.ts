export interface Display {
  readonly id: number;
  /** A laptop's own screen. */
  readonly internal: boolean;
  readonly bounds: { x: number; y: number; width: number; height: number };
}

export interface Arrangement<D extends Display> {
  readonly room: D;
  /** Missing when the room sees every display there is. */
  readonly notes?: D;
}

/** The teacher's display is a laptop's own, or else the primary one. The room gets another, if there is one. */
export function arrangeDisplays<D extends Display>(
  displays: readonly D[],
  primary: D,
  swapped: boolean,
): Arrangement<D> {
  const own = displays.find(({ internal }) => internal) ?? primary;
  const other = displays.find((display) => !overlap(display, own));
  if (!other) return { room: primary };
  return swapped ? { room: own, notes: other } : { room: other, notes: own };
}

/** Some systems list a mirrored projector as a display of its own, lying on top of the first. */
function overlap({ bounds: a }: Display, { bounds: b }: Display): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
