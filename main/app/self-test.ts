// `lights-on self-test`: the real window, storage and sandbox, on a folder of their own inside the real data folder.
import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { app, type WebContents } from 'electron';
import { InputError } from '../../shared/input-error';
import type { RunEvent } from '../../shared/python/events';
import { describeClasses } from '../classroom/folder/describe-classes';
import { policyFacts } from '../help/diagnostics';
import { runSelfTest, type SelfTestStep } from '../help/self-test';
import { freshInterpreter } from '../python/pool';
import { Run } from '../python/run';
import { Unreachable } from '../storage/data-folder';
import { Storage } from '../storage/storage';
import { chooseDataFolder } from '../system/data-folder-path';
import { causeOf } from '../system/cause';
import { hasDisplay } from '../system/display';
import { loadPolicy, type LoadedPolicy, policyPath, slipInDataDir } from '../system/policy';
import { missingFolders, removeEmptyFolders } from '../system/write-file';
import { courseOf, readCourseFile } from '../course/file/course-file';
import { openApp } from './open-app';

const REINSTALL = 'install Lights On again, and let it through the virus scanner.';
const FIRST_LIGHT = `document.querySelector('[aria-label="column 0, row 0"]')`;
const POLL_MS = 50;
/** A data folder on a share that has stopped answering must not keep the report from ending. */
const CLEAN_UP_MS = 4000;

/** Prints a line for each step, and gives the number that failed. Together their limits come to under a minute. */
export async function testThisMachine(dataDir: string | undefined, print: (line: string) => void): Promise<number> {
  const policy = await loadPolicy();
  const dataFolder = chooseDataFolder(dataDir, policy.dataDir);
  const scratch = join(dataFolder, `.self-test-${randomUUID()}`);
  const newFolders = missingFolders(dataFolder);
  // Storage notes in this folder where the data folder was last, and on a later run would wait for this one's.
  const localFolder = await mkdtemp(join(app.getPath('userData'), 'self-test-')).catch((error: unknown) => {
    throw new InputError(
      `The temporary folder cannot be used, because ${causeOf(error)}. Give this user one, with room in it.`,
    );
  });
  app.setPath('sessionData', app.getPath('userData'));
  app.setPath('userData', localFolder);
  let opened: ReturnType<typeof openApp> | undefined;
  let page: WebContents | undefined;

  const steps: SelfTestStep[] = [
    {
      name: 'policy',
      seconds: 3,
      run: () => describePolicy(policy),
      cure: `Mend the file ${policyPath()}, or remove it.`,
    },
    {
      name: 'window',
      seconds: 15,
      async run() {
        await app.whenReady();
        opened = openApp(scratch, policy);
        const { webContents } = opened.context.window;
        while (!(await isLit(webContents))) await pause(POLL_MS);
        page = webContents;
        return hasDisplay() ? 'It opened, and drew the board.' : 'There is no display, so it was drawn off screen.';
      },
      cure: `Try again with --disable-gpu, and if that helps, update the graphics driver. If not, ${REINSTALL}`,
    },
    { name: 'light', seconds: 5, run: () => pressLight(page), cure: `If the window is ok, ${REINSTALL}` },
    {
      name: 'saving',
      seconds: 8,
      run: () => saveAndReadBack(new Storage(scratch, localFolder)),
      cure: 'Give this user room and the right to write there, or set dataDir in the policy file.',
    },
    {
      name: 'python',
      seconds: 22,
      run: runPython,
      cure: `Close other programs: it needs 1 GB of memory. If that does not help, ${REINSTALL}`,
    },
  ];
  const failures = await runSelfTest(steps, print);

  async function cleanUp(): Promise<void> {
    opened?.context.window.destroy();
    await opened?.features.dispose();
    await opened?.context.storage.flush();
    for (const folder of [localFolder, scratch]) await rm(folder, { recursive: true, force: true, maxRetries: 5 });
    // An administrator who tests as root must not leave a folder that its user cannot write to.
    await removeEmptyFolders(newFolders);
  }
  await Promise.race([cleanUp().catch(() => undefined), pause(CLEAN_UP_MS)]);
  return failures;
}

async function describePolicy(policy: LoadedPolicy): Promise<string> {
  const problem = policy.problem ?? (policy.dataDir && slipInDataDir(policy.dataDir));
  if (problem) throw new Error(problem);
  const course = policy.course && ` Its course is “${courseOf(await readCourseFile(policy.course)).title}”.`;
  const classes = policy.class && ` ${await describeClasses(policy.class)}`;
  return `It leaves ${policyFacts(policy).Policy}.${course ?? ''}${classes ?? ''}`;
}

/** Whether the first light is lit, once a frame has been painted. Nothing while there is no board. */
function isLit(page: WebContents): Promise<'true' | 'false' | undefined> {
  return page.executeJavaScript(`new Promise(requestAnimationFrame).then(() => ${FIRST_LIGHT}?.ariaPressed)`);
}

/** The page only sends the move, so the light changes only if the main process has played it. */
async function pressLight(page: WebContents | undefined): Promise<string> {
  if (!page) throw new Error('There is no board to press it on.');
  const wanted = (await isLit(page)) === 'true' ? 'false' : 'true';
  await page.executeJavaScript(`${FIRST_LIGHT}.click()`);
  while ((await isLit(page)) !== wanted) await pause(POLL_MS);
  return `A press switched it ${wanted === 'true' ? 'on' : 'off'}.`;
}

/** Saves twice, because some shares and scanners let a file be made but not replaced. */
async function saveAndReadBack({ files, folder }: Storage): Promise<string> {
  const [path, dataFolder] = [join(folder, 'saved.txt'), dirname(folder)];
  for (const text of [randomUUID(), randomUUID()]) {
    try {
      await files.write(path, text);
      if (files.read(path)?.toString() !== text) throw new Error('a file came back changed');
    } catch (error) {
      const cause = error instanceof Unreachable ? error.why : causeOf(error);
      throw new Error(`Work cannot be kept in ${dataFolder}, because ${cause}.`, { cause: error });
    }
  }
  return `A file was saved in ${dataFolder}, and read back.`;
}

async function runPython(): Promise<string> {
  const events: RunEvent[] = [];
  const run = new Run('import sys\nprint(sum(range(101)), sys.version.split()[0])', (told) => events.push(...told));
  await run.start(freshInterpreter, false);
  const printed = events.map((event) => (event.kind === 'output' ? event.text : '')).join('');
  const [sum, version] = printed.trim().split(' ');
  if (sum !== '5050') {
    const ending = events.findLast((event) => event.kind === 'ended');
    throw new Error(ending?.reason ?? `It printed "${printed}" in place of 5050.`);
  }
  return app.commandLine.hasSwitch('no-sandbox')
    ? `Python ${version} ran, but without Chromium's sandbox, which root and --no-sandbox switch off.`
    : `Python ${version} ran in the sandbox.`;
}
