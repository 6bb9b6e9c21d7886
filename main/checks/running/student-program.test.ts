import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_COURSE } from '../../course/default-course';
import { InterpreterLost, type LossCause } from '../../python/interpreter';
import { nodeInterpreter } from '../../python/testing/node-interpreter';
import { judgeFile } from '../judge-file';
import { COMPLETE, judgedSample, statusesOf } from '../testing/solutions';
import { MOST_MS_FOR_A_FILE } from './student-program';

/** Judges the complete solution. `before` is given the number of each request, and may lose its interpreter. */
function judgedWith(before: (request: number, text: string) => LossCause | false) {
  let requests = 0;
  const freshInterpreter = async () => {
    const interpreter = await nodeInterpreter();
    const call: typeof interpreter.call = async (request, options) => {
      const cause = before(requests++, JSON.stringify(request));
      if (cause) throw new InterpreterLost(cause);
      return interpreter.call(request, options);
    };
    return { ...interpreter, call };
  };
  return judgeFile(Buffer.from(COMPLETE), { course: DEFAULT_COURSE, freshInterpreter });
}

test('a sandbox that is killed, even several times running, changes nothing in the report', async () => {
  const report = await judgedWith((request) => [0, 1, 9, 10, 11, 12, 40].includes(request) && 'killed');
  expect(report).toEqual(await judgedSample('complete.py'));
});

test('a crash that does not happen again is not the file’s', async () => {
  expect(await judgedWith((request) => [0, 9, 40].includes(request) && 'crash')).toEqual(
    await judgedSample('complete.py'),
  );
});

test('one that does costs its own check, and is a concern', async () => {
  const report = await judgedWith((_, text) => text.includes('"randBL(_)"') && 'crash');
  expect([statusesOf(report), report.concerns]).toEqual(['pppfpppp', [expect.stringMatching(/stopped by a limit/)]]);
});

test('a sandbox that is always killed gives no report', async () => {
  await expect(judgedWith(() => 'killed')).rejects.toThrow(/ended from outside/);
});

test('no call is begun once the file’s time is up, and the report says so', async () => {
  let [now, last] = [0, 0];
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now);
  onTestFinished(() => clock.mockRestore());
  const report = await judgedWith((request) => {
    last = request;
    now += MOST_MS_FOR_A_FILE / 19.5;
    return false;
  });
  expect(last).toBe(19);
  expect(report.concerns).toContainEqual(expect.stringMatching(/so slow/));
});
