/**
 * A button is the list of the lights it toggles in part 1, and of the counters it adds one to in part 2. Only
 * `maskedButton` sets `mask`, and only `maskOf` reads it.
 */
export type Button = readonly number[] & { readonly mask?: number };

/** The button whose wires are the bits of a small `mask`. It keeps the mask, in a property that copies leave out. */
export function maskedButton(mask: number): Button {
  const wires: number[] = [];
  for (let wire = 0; mask >> wire !== 0; wire++) if ((mask >> wire) & 1) wires.push(wire);
  return Object.defineProperty(wires, 'mask', { value: mask });
}

export const MASK_BITS = 32;

/** A button's wires to the `MASK_BITS` lights from `first` on, as the bits of one word. */
export function maskOf(button: Button, first = 0): number {
  if (button.mask !== undefined && first === 0) return button.mask;
  let mask = 0;
  for (let index = 0; index < button.length; index++) {
    const bit = button[index] - first;
    if (bit >= 0 && bit < MASK_BITS) mask |= 1 << bit;
  }
  return mask;
}

/** `[##.#] (0,2) (1,3) (0,1,2) (1,2) (1) {5,8,6,3}`. There are as many lights as counters. */
export interface Machine {
  /** The pattern that part 1 asks for, 1 for on. */
  readonly lights: readonly number[];
  readonly buttons: readonly Button[];
  /** The numbers that part 2 asks for. */
  readonly targets: readonly number[];
}

/** Part 1 and part 2. */
export const MACHINE_PARTS = ['lights', 'counters'] as const;
export type MachinePart = (typeof MACHINE_PARTS)[number];

/** The window's names, because its "Part 1" and "Part 2" are the lab's. */
export const PART_NAMES: Record<MachinePart, string> = { lights: 'Lights', counters: 'Counters' };

/** The puzzle's own numbers, which the command uses. */
export function partNumber(part: MachinePart): 1 | 2 {
  return part === 'lights' ? 1 : 2;
}

export function goalOf(machine: Machine, part: MachinePart): readonly number[] {
  return part === 'lights' ? machine.lights : machine.targets;
}

/** The one rule: what a machine shows after each button has been pressed so many times. Order never matters. */
export function readingsAfter(machine: Machine, part: MachinePart, presses: readonly number[]): number[] {
  const readings = machine.targets.map(() => 0);
  machine.buttons.forEach((wires, button) => wires.forEach((wire) => (readings[wire] += presses[button])));
  return part === 'lights' ? readings.map((reading) => reading % 2) : readings;
}

export function reachesGoal(machine: Machine, part: MachinePart, presses: readonly number[]): boolean {
  const goal = goalOf(machine, part);
  return readingsAfter(machine, part, presses).every((reading, index) => reading === goal[index]);
}

export function sumOf(numbers: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < numbers.length; index++) sum += numbers[index];
  return sum;
}
