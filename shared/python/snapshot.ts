/** Pyodide's snapshot without its long runs of zeros. They are half of it, and new memory is zero already. */
export interface Snapshot {
  /** What Pyodide puts before the memory. */
  header: Uint8Array<ArrayBuffer>;
  memoryBytes: number;
  stretches: { at: number; bytes: Uint8Array<ArrayBuffer> }[];
}

/** Only the unused stack and the unused heap hold this many zeros in a row, and starting up keeps nothing in either. */
const BLOCK_BYTES = 2 ** 20;

function isZero(block: Uint8Array): boolean {
  const words = new Uint32Array(block.buffer, block.byteOffset, block.length / 4);
  return words.every((word) => word === 0);
}

export function snapshotIn(file: ArrayBuffer): Snapshot {
  const [, headerBytes] = new Uint32Array(file, 0, 2);
  const memory = new Uint8Array(file, headerBytes);
  const stretches: Snapshot['stretches'] = [];
  for (let at = 0; at < memory.length; at += BLOCK_BYTES) {
    const block = memory.subarray(at, at + BLOCK_BYTES);
    if (!isZero(block)) stretches.push({ at, bytes: block.slice() });
  }
  return { header: new Uint8Array(file, 0, headerBytes).slice(), memoryBytes: memory.length, stretches };
}
