import { messageOf } from '../../shared/input-error';

/** One thing that a machine must be able to do. */
export interface SelfTestStep {
  name: string;
  /** After this it counts as failed, so that a machine that hangs still gets its report. */
  seconds: number;
  /** Says what it saw, or throws why it failed. */
  run(): Promise<string>;
  /** What an administrator can do about a failure. */
  cure: string;
}

async function withinTime({ run, seconds }: SelfTestStep): Promise<string> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => reject(new Error(`It did not finish in ${seconds} seconds.`)), seconds * 1000);
  });
  return Promise.race([run(), late]).finally(() => clearTimeout(timer));
}

/** Runs every step, whatever became of the others, and prints one line for each. Gives the number that failed. */
export async function runSelfTest(steps: readonly SelfTestStep[], print: (line: string) => void): Promise<number> {
  const width = Math.max(...steps.map(({ name }) => name.length));
  let failures = 0;
  for (const step of steps) {
    const name = step.name.padEnd(width);
    try {
      print(`ok    ${name}  ${await withinTime(step)}`);
    } catch (error) {
      failures++;
      const cause = messageOf(error).trim().replace(/\s+/g, ' ').replace(/\.?$/, '.');
      print(`FAIL  ${name}  ${cause} ${step.cure}`);
    }
  }
  return failures;
}
