export interface Monitor {
  readonly id: number;
  /** A laptop's own screen. */
  readonly internal: boolean;
  readonly bounds: { x: number; y: number; width: number; height: number };
}

export interface Arrangement<M extends Monitor> {
  readonly room: M;
  /** Missing when the room sees every monitor there is. */
  readonly notes?: M;
}

/** The teacher's monitor is a laptop's own, or else the primary one. The room gets another, if there is one. */
export function arrangeMonitors<M extends Monitor>(
  monitors: readonly M[],
  primary: M,
  swapped: boolean,
): Arrangement<M> {
  const own = monitors.find(({ internal }) => internal) ?? primary;
  const other = monitors.find((monitor) => !overlap(monitor, own));
  if (!other) return { room: primary };
  return swapped ? { room: own, notes: other } : { room: other, notes: own };
}

/** Some systems list a mirrored projector as a monitor of its own, lying on top of the first. */
function overlap({ bounds: a }: Monitor, { bounds: b }: Monitor): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
