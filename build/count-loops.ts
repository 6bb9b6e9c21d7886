// Python polls for interrupts between its own instructions, but not inside a built-in such as `sum`. So that work there
// can be counted too, every loop of the interpreter is made to count its turns. shared/python/meter.ts reads the count.
import { BinaryReader } from 'wasmparser';
import { ARMED_ADDRESS, TURNS_LEFT_ADDRESS } from '../shared/python/meter';
import { unsigned, unsignedAt, withLength, withSection } from './wasm-sections';

const CODE_SECTION = 10;
const NO_RESULT = 0x40;
const WORD_ALIGNED = 2;
const Op = {
  unreachable: 0x00,
  loop: 0x03,
  if: 0x04,
  end: 0x0b,
  load: 0x28,
  store: 0x36,
  const: 0x41,
  eqz: 0x45,
  sub: 0x6b,
};

const load = (address: number): number[] => [Op.const, 0, Op.load, WORD_ALIGNED, ...unsigned(address)];

/** `if (--turnsLeft == 0 && armed) trap` */
const COUNT_A_TURN = Buffer.from(
  [
    [Op.const, 0, ...load(TURNS_LEFT_ADDRESS), Op.const, 1, Op.sub],
    [Op.store, WORD_ALIGNED, ...unsigned(TURNS_LEFT_ADDRESS)],
    [...load(TURNS_LEFT_ADDRESS), Op.eqz, Op.if, NO_RESULT],
    [...load(ARMED_ADDRESS), Op.if, NO_RESULT, Op.unreachable, Op.end, Op.end],
  ].flat(),
);

/** Where the body of each loop starts, in order. */
function loopsIn(wasm: Buffer): number[] {
  const reader = new BinaryReader();
  reader.setData(new Uint8Array(wasm).buffer, 0, wasm.length);
  const places: number[] = [];
  while (reader.read()) {
    const { error, result, position } = reader;
    if (error) throw error;
    if (result && typeof result === 'object' && 'code' in result && Number(result.code) === Op.loop)
      places.push(position);
  }
  return places;
}

/** The same module, with the count at the head of every loop. Only its code section changes. */
export function withLoopsCounted(wasm: Buffer): Buffer {
  const loops = loopsIn(wasm).reverse();
  return withSection(wasm, CODE_SECTION, (functions, firstBody) => {
    let at = firstBody;
    return Array.from({ length: functions }, () => {
      const [size, start] = unsignedAt(wasm, at);
      const pieces: Buffer[] = [];
      for (at = start; loops[loops.length - 1] < start + size; at = loops.pop() ?? at) {
        pieces.push(wasm.subarray(at, loops[loops.length - 1]), COUNT_A_TURN);
      }
      pieces.push(wasm.subarray(at, start + size));
      at = start + size;
      return withLength(Buffer.concat(pieces));
    });
  });
}
