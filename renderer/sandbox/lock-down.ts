import { LIMITS } from '../../shared/limits';

/** The language itself, and the few services that Pyodide needs. None reaches outside this worker. */
const KEPT = new Set(
  `globalThis undefined NaN Infinity Object Function Array Number Boolean String Symbol BigInt Math JSON Date RegExp
  Promise Proxy Reflect Map Set WeakMap WeakSet WeakRef FinalizationRegistry Error TypeError RangeError SyntaxError
  ReferenceError EvalError URIError AggregateError ArrayBuffer DataView Int8Array Uint8Array Uint8ClampedArray
  Int16Array Uint16Array Int32Array Uint32Array Float32Array Float64Array BigInt64Array BigUint64Array WebAssembly
  parseInt parseFloat isNaN isFinite TextDecoder TextEncoder performance crypto console constructor`.split(/\s+/),
);

const PAGE_BYTES = 65_536;

/** Past the limit Python's allocator is refused, and the program gets a MemoryError. */
function limitMemory(): void {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (this: WebAssembly.Memory, pages: number): number {
    if (this.buffer.byteLength + pages * PAGE_BYTES > LIMITS.pythonMemoryBytes) throw new RangeError('Out of memory');
    return grow.call(this, pages);
  };
}

/**
 * Takes from the worker everything that is not kept: the network, storage, timers, other workers and its own
 * `postMessage`. Python can get hold of JavaScript objects, so what matters is that none of them leads anywhere.
 * The page's policy forbids `eval`, so nothing can be brought back.
 */
export function lockDown(): void {
  limitMemory();
  for (let scope = globalThis; scope !== Object.prototype; scope = Object.getPrototypeOf(scope)) {
    for (const name of Object.getOwnPropertyNames(scope)) if (!KEPT.has(name)) Reflect.deleteProperty(scope, name);
  }
  for (const method of Object.keys(console)) Reflect.set(console, method, () => undefined);
}
