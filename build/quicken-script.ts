// Two small functions of Pyodide's script run millions of times in a check, and V8 can optimise neither as it is written.
const QUICKER = [
  // Every print polls for an interrupt. The buffer is shared/python/meter.ts, where element 0 is a getter.
  [
    'let result=Module.Py_EmscriptenSignalBuffer[0];Module.Py_EmscriptenSignalBuffer[0]=0;return result',
    'return Module.Py_EmscriptenSignalBuffer.poll()',
  ],
  // Python calls a built-in through this. Emscripten keeps a copy of the table that is far quicker to read.
  ['return wasmTable.get(func)(arg1,arg2,arg3)', 'return getWasmTableEntry(func)(arg1,arg2,arg3)'],
];

export function quickenedScript(script: string): string {
  return QUICKER.reduce((text, [slow, quick]) => {
    if (!text.includes(slow)) throw new Error(`This Pyodide's script no longer has: ${slow}`);
    return text.replace(slow, quick);
  }, script);
}
