export function until<T>(draw: () => T, fits: (drawn: T) => boolean): T {
  for (;;) {
    const drawn = draw();
    if (fits(drawn)) return drawn;
  }
}
