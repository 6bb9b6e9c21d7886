// A short cut for the lines of a puzzle's file: at most ten lights, each button's wires in rising order, and one space
// between the parts. It refuses nothing. Any other line is left to `MachineReader`, which can say what is wrong.
import { LIMITS } from '../limits';
import {
  CLOSE_BUTTON,
  CLOSE_LIGHTS,
  CLOSE_TARGETS,
  COMMA,
  DOT,
  HASH,
  isDigit,
  LINE_FEED,
  OPEN_BUTTON,
  OPEN_TARGETS,
  SPACE,
  ZERO,
} from './character-codes';
import { type Button, type Machine, maskedButton } from './machine';

/** So that a light's number is one digit. */
const MOST_LIGHTS = 10;

/** By their masks. A button is never changed, so machines can share one. */
const sharedButtons = new Array<Button | undefined>(2 ** MOST_LIGHTS);

/** Those of the line being read. Its array of buttons is quicker to make once its length is known. */
const masks = new Int32Array(LIMITS.machineButtons);

function buttonsOf(count: number): Button[] {
  const buttons = new Array<Button>(count);
  for (let button = 0; button < count; button++) {
    const mask = masks[button];
    buttons[button] = sharedButtons[mask] ??= maskedButton(mask);
  }
  return buttons;
}

/** V8 reads bytes much faster than characters, so the text is turned into bytes, this many at a time. */
const PIECE = 2 ** 14;
/** A new piece is begun when less than this is left. A line that still runs off the end is left to the full reader. */
const USUAL_LINE = 2 ** 9;
const encoder = new TextEncoder();

/** Writes a byte for each character, and then a line end to stop at. */
function writeBytes(piece: string, bytes: Uint8Array): void {
  const { read, written } = encoder.encodeInto(piece, bytes);
  if (read !== piece.length || written !== read) encoder.encodeInto(piece.replace(/[\x80-\uffff]/g, '?'), bytes);
  bytes[piece.length] = LINE_FEED;
}

export class PlainLine {
  private readonly bytes: Uint8Array;
  /** Where `bytes` starts in the text. */
  private pieceStart = -PIECE;
  /** The next of the bytes to read. */
  private at = 0;

  constructor(private readonly text: string) {
    this.bytes = new Uint8Array(Math.min(text.length, PIECE) + 1);
  }

  /** Where in the text the machine last read ends. */
  get end(): number {
    return this.pieceStart + this.at;
  }

  /** Reads the machine whose "[" is at `start`. Lines must be read in order. */
  read(start: number): Machine | undefined {
    if (start + USUAL_LINE > this.pieceStart + PIECE) {
      this.pieceStart = start;
      writeBytes(this.text.slice(start, start + PIECE), this.bytes);
    }
    this.at = start - this.pieceStart;
    const lights = this.readLights();
    const buttons = lights && this.readButtons(lights.length);
    const targets = buttons && this.readTargets(lights.length);
    return targets && { lights, buttons, targets };
  }

  private readLights(): number[] | undefined {
    const { bytes } = this;
    const first = this.at + 1;
    let size = 0;
    // A product, since the processor could not predict which of two comparisons would pass.
    while (Math.imul(bytes[first + size] - HASH, bytes[first + size] - DOT) === 0) size++;
    if (size < 1 || size > MOST_LIGHTS || bytes[first + size] !== CLOSE_LIGHTS) return undefined;
    const lights = new Array<number>(size);
    for (let light = 0; light < size; light++) lights[light] = +(bytes[first + light] === HASH);
    this.at = first + size + 1;
    return lights;
  }

  private readButtons(size: number): Button[] | undefined {
    const { bytes } = this;
    let count = 0;
    let at = this.at;
    while (bytes[at] === SPACE) {
      let code = bytes[++at];
      if (code !== OPEN_BUTTON) {
        this.at = at;
        return code === OPEN_TARGETS ? buttonsOf(count) : undefined;
      }
      let mask = 0;
      do {
        const light = bytes[at + 1] - ZERO;
        if (!(light >= 0 && light < size) || mask >> light !== 0) return undefined;
        mask |= 1 << light;
        code = bytes[(at += 2)];
      } while (code === COMMA);
      if (code !== CLOSE_BUTTON || count === LIMITS.machineButtons) return undefined;
      masks[count++] = mask;
      at++;
    }
    return undefined;
  }

  private readTargets(size: number): number[] | undefined {
    const { bytes } = this;
    const targets = new Array<number>(size);
    let at = this.at;
    for (let counter = 0; counter < size; counter++) {
      let code = bytes[++at];
      if (!isDigit(code)) return undefined;
      let target = 0;
      do target = target * 10 + (code - ZERO);
      while (isDigit((code = bytes[++at])));
      if (code !== (counter < size - 1 ? COMMA : CLOSE_TARGETS)) return undefined;
      if (target > LIMITS.machineTarget) return undefined;
      targets[counter] = target;
    }
    this.at = at + 1;
    return targets;
  }
}
