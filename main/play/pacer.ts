/** Faster play comes in batches: each batch is drawn and saved once. */
const MOST_TICKS_A_SECOND = 10;

/** Asks for moves at a steady pace. */
export class Pacer {
  #timer: NodeJS.Timeout | undefined;

  start(movesASecond: number, makeMoves: (count: number) => void): void {
    this.stop();
    const ticks = Math.min(movesASecond, MOST_TICKS_A_SECOND);
    this.#timer = setInterval(() => makeMoves(Math.round(movesASecond / ticks)), 1000 / ticks);
  }

  stop(): void {
    clearInterval(this.#timer);
  }
}
