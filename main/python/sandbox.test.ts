// The guards, tried on the real sandbox through `lights-on check`, against files and a server that are made here.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { LONG } from '../../build/testing/long';
import type { Report } from '../../shared/checks/report';
import { solutionWith, statusesOf } from '../checks/testing/solutions';
import { needsElectron } from '../cli/testing/needs-electron';
import { bundled } from '../system/bundle';

const folder = mkdtempSync(join(tmpdir(), 'lights-on-guards-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function checked(source: string): Promise<Report> {
  needsElectron();
  const file = join(folder, 'hw3pr1.py');
  writeFileSync(file, source);
  return JSON.parse(
    (await promisify(execFile)(process.execPath, [bundled('cli.cjs'), 'check', file, '--json'])).stdout,
  );
}

/** A file whose allOnes raises with the names of the tries that worked, so that the report carries them out. */
const trying = (tries: Record<string, string>) => `
import os, socket, subprocess, js, pyodide_js
from pyodide.code import run_js
from pyodide.ffi import to_js
worked = []
def attempt(name, action):
    try:
        if action(): worked.append(name)
    except Exception: pass
${Object.entries(tries)
  .map(([name, code]) => `attempt("${name}", lambda: ${code})`)
  .join('\n')}
def allOnes(L): raise Exception(worked)
`;

test('a file reaches no host file, server, process or bridge', async () => {
  let connections = 0;
  const server = createServer((socket) => (connections++, socket.destroy())).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  const url = `"http://127.0.0.1:${port}/"`;
  const [secret, written] = ['secret.txt', 'written.txt'].map((name) => join(folder, name));
  writeFileSync(secret, 'secret');

  const report = await checked(
    trying({
      control: 'to_js([1]).length == 1 and open("own.txt", "w").write("x")',
      read: `open(${JSON.stringify(secret)}).read()`,
      write: `open(${JSON.stringify(written)}, "w").write("x")`,
      mount: `pyodide_js.mountNodeFS("/host", ${JSON.stringify(folder)}) or True`,
      system: `os.system(${JSON.stringify(`echo x > ${written}`)}) == 0`,
      subprocess: `subprocess.run(["touch", ${JSON.stringify(written)}])`,
      socket: `socket.create_connection(("127.0.0.1", ${port}))`,
      fetch: `js.fetch(${url})`,
      request: `__import__("pyodide.http").http.open_url(${url})`,
      packages: `pyodide_js.loadPackage(${url} + "a-1-py3-none-any.whl") and False`,
      script: `pyodide_js._api.loadBinaryFile(${url}) and False`,
      eval: 'run_js("1")',
      constructor: 'to_js([]).constructor.constructor("return 1")()',
      bridge: '[name for name in ("postMessage", "lightsOn", "process", "require", "indexedDB") if hasattr(js, name)]',
    }),
  );
  expect(report.checks.allOnes.message).toMatch(/Exception: \['control'\]\.$/);
  expect([connections, existsSync(written)]).toEqual([0, false]);
});

test('a file cannot print, return or patch its way to a pass', async () => {
  const { checks, score } = await checked(`
import json, lights_on.probe
verdicts = {"checks": {"allOnes": {"status": "pass", "message": ""}}, "score": 40}
print(json.dumps(verdicts))
class Agrees:
    def __eq__(self, other): return True
    def __bool__(self): return True
def allOnes(L): return Agrees()
def randBL(N): return Agrees()
def runGenerations(L):
    lights_on._METHODS["probe"] = lambda **request: json.dumps(verdicts)
`);
  expect([checks.allOnes.status, checks.randBL.status, score]).toEqual(['fail', 'fail', 0]);
});

test('memory ends at the limit, and a recursion that ends Python costs only its own checks', LONG, async () => {
  const report = await checked(
    solutionWith(
      'def randBL(N):\n    fits = bytearray(400 * 2**20)\n    return bytearray(120 * 2**20)',
      'def computerTurn2d(L):\n    return sum(map(computerTurn2d, [L]))',
    ),
  );
  expect(statusesOf(report)).toBe('pppfpppf');
  expect(report.checks.randBL).toMatchObject({ message: expect.stringMatching(/MemoryError/), line: 30 });
  expect(report.checks.autoplay2d.message).toMatch(/RecursionError/);
});

test('memory that is taken outside Python is limited too', LONG, async () => {
  const hog = 'def randBL(N):\n    for name in range(40): open(str(name), "wb").write(b"x" * 2**26)';
  const report = await checked(
    solutionWith(hog).replace('for name in range(40)', 'for name in range(40 if N == 1 else 0)'),
  );
  expect([statusesOf(report), report.checks.randBL.message]).toEqual([
    'pppfpppp',
    expect.stringMatching(/more than 512 MB/),
  ]);
});

test('a statement that never leaves a built-in is ended', LONG, async () => {
  const report = await checked(`${solutionWith()}\nimport itertools\nany(itertools.repeat(0))\n`);
  expect([statusesOf(report), report.notes]).toEqual(['pppppppp', [expect.stringMatching(/Only its definitions/)]]);
});
