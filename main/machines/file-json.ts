import { partNumber } from '../../shared/machines/machine';
import { MachineReader } from '../../shared/machines/machine-text';
import { type AnswersByPart, machineJson, totalJson } from './answer-json';
import { type FileOptions, type MachineLocation, solveFile } from './solve-file';
import { solveQuickly } from './time-limit';

/** The totals come first, so machines must wait to be written. Past this many, solving them again beats keeping them. */
const MOST_KEPT = 200_000;
const MACHINES_A_PIECE = 4096;

/** Solves a file, and gives its JSON in pieces. Bad input is refused before the first. */
export function fileJson(text: string, options: Omit<FileOptions, 'onAnswer'>, mostKept = MOST_KEPT): Iterable<string> {
  const { parts } = options;
  const kept: string[] = [];
  /** The parts so far of kept machines that await another, and the long searches of the rest. */
  const held = new Map<number, AnswersByPart>();
  let firstUnkept: MachineLocation | undefined;
  const { machines, totals } = solveFile(text, {
    ...options,
    onAnswer(location, part, answer, wasLong) {
      const { index, line } = location;
      if (index === mostKept) firstUnkept = location;
      if (index >= mostKept && !wasLong) return;
      const answers = { ...held.get(index), [part]: answer };
      if (index < mostKept && parts.every((wanted) => answers[wanted])) {
        kept[index] = machineJson(line, answers);
        held.delete(index);
      } else {
        held.set(index, answers);
      }
    },
  });

  const reader = new MachineReader(text, firstUnkept?.offset);
  function solveAgain(index: number): string {
    const machine = reader.next();
    if (!machine || !firstUnkept) throw new Error(`Machine ${index} was not found again.`);
    const answers = held.get(index) ?? {};
    for (const part of parts) answers[part] ??= solveQuickly(machine, part);
    return machineJson(firstUnkept.line + reader.line - 1, answers);
  }

  function* pieces(): Generator<string> {
    let piece = `{${parts.map((part) => `"part${partNumber(part)}":${totalJson(totals[part])},`).join('')}"machines":[`;
    for (let index = 0; index < machines; index++) {
      piece += `${index === 0 ? '' : ','}\n${kept[index] ?? solveAgain(index)}`;
      if ((index + 1) % MACHINES_A_PIECE !== 0) continue;
      yield piece;
      piece = '';
    }
    yield `${piece}\n]}\n`;
  }
  return pieces();
}
