// A short cut for the lines of a puzzle's file: at most ten lights, each button's wires in rising order, and one space
// between the parts. It refuses nothing. Any other line is left to `MachineReader`, which can say what is wrong.
import { LIMITS } from '../limits';
import {
  CLOSE_BUTTON,
  CLOSE_TARGETS,
  COMMA,
  DOT,
  HASH,
  isDigit,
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

export class PlainLine {
  /** Just past what has been read. */
  end = 0;

  constructor(private readonly text: string) {}

  /** Reads the machine whose "[" is at `start`. */
  read(start: number): Machine | undefined {
    this.end = start;
    const lights = this.readLights();
    const buttons = lights && this.readButtons(lights.length);
    const targets = buttons && this.readTargets(lights.length);
    return targets && { lights, buttons, targets };
  }

  private readLights(): number[] | undefined {
    const { text } = this;
    const first = this.end + 1;
    const size = text.indexOf(']', first) - first;
    if (size < 1 || size > MOST_LIGHTS) return undefined;
    const lights = new Array<number>(size);
    for (let light = 0; light < size; light++) {
      const code = text.charCodeAt(first + light);
      lights[light] = +(code === HASH);
      // One test, since the processor could not predict which of two would pass.
      if (Math.imul(code - HASH, code - DOT) !== 0) return undefined;
    }
    this.end = first + size + 1;
    return lights;
  }

  private readButtons(size: number): Button[] | undefined {
    const { text } = this;
    let count = 0;
    let at = this.end;
    while (text.charCodeAt(at) === SPACE) {
      let code = text.charCodeAt(++at);
      if (code !== OPEN_BUTTON) {
        this.end = at;
        return code === OPEN_TARGETS ? buttonsOf(count) : undefined;
      }
      let mask = 0;
      do {
        const light = text.charCodeAt(at + 1) - ZERO;
        if (!(light >= 0 && light < size) || mask >> light !== 0) return undefined;
        mask |= 1 << light;
        code = text.charCodeAt((at += 2));
      } while (code === COMMA);
      if (code !== CLOSE_BUTTON || count === LIMITS.machineButtons) return undefined;
      masks[count++] = mask;
      at++;
    }
    return undefined;
  }

  private readTargets(size: number): number[] | undefined {
    const { text } = this;
    const targets = new Array<number>(size);
    let at = this.end;
    for (let counter = 0; counter < size; counter++) {
      let code = text.charCodeAt(++at);
      if (!isDigit(code)) return undefined;
      let target = 0;
      do target = target * 10 + (code - ZERO);
      while (isDigit((code = text.charCodeAt(++at))));
      if (code !== (counter < size - 1 ? COMMA : CLOSE_TARGETS)) return undefined;
      if (target > LIMITS.machineTarget) return undefined;
      targets[counter] = target;
    }
    this.end = at + 1;
    return targets;
  }
}
