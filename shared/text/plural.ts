/** "1 press", "1,200 presses". */
export function counted(count: number, one: string, many: string = one.endsWith('s') ? `${one}es` : `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}

/** A whole number with commas. Intl would do it too, but its first use costs tens of milliseconds of launch time. */
export function grouped(count: number | bigint): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
