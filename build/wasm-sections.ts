// As much of WebAssembly's binary format as it takes to replace one section of a module.

const HEADER_BYTES = 8;

/** WebAssembly's LEB128. */
export const unsigned = (value: number): number[] =>
  value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];

export const withLength = (bytes: Buffer): Buffer => Buffer.concat([Buffer.from(unsigned(bytes.length)), bytes]);

/** The number at a place, and the place after it. */
export function unsignedAt(bytes: Buffer, at: number): [value: number, next: number] {
  if (bytes[at] < 128) return [bytes[at], at + 1];
  const [rest, next] = unsignedAt(bytes, at + 1);
  return [(bytes[at] & 127) + 128 * rest, next];
}

/** A section is a list. `rewrite` is told how many entries it has and where the first starts, and gives the new ones. */
export function withSection(wasm: Buffer, id: number, rewrite: (count: number, first: number) => Buffer[]): Buffer {
  let section = HEADER_BYTES;
  while (wasm[section] !== id) section = unsignedAt(wasm, section + 1).reduce((size, start) => start + size);
  const [size, content] = unsignedAt(wasm, section + 1);
  const entries = rewrite(...unsignedAt(wasm, content));
  const list = Buffer.concat([Buffer.from(unsigned(entries.length)), ...entries]);
  return Buffer.concat([wasm.subarray(0, section + 1), withLength(list), wasm.subarray(content + size)]);
}
