// electron-builder packs the app around a stand-in for Electron, and stops where it would download NSIS and WiX.
// Its script for the portable .exe and our part of the installer are then compiled by Debian's NSIS, and run.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Arch, build, Platform } from 'electron-builder';
import { builderOptions } from '../../build/package/builder';
import { FILE_TYPES } from '../../build/package/file-types';
import { ROOT } from '../../build/project';
import { runOnWindows, windowsPath, WindowsProcess } from '../../build/wine/wine';
import { ELECTRON_VERSION } from '../../main/system/electron/from-electron';
import { splitAtLauncher } from '../../main/cli/launcher';
import { compileStandIn, expect, newFolder, reportIn, test } from './fixtures';

test.describe.configure({ mode: 'default' });

const TEMPLATES = join(ROOT, 'node_modules/app-builder-lib/templates/nsis');
const output = newFolder();
const app = join(output, 'win-unpacked');
let portable: { defines: Record<string, string | null>; commands: Record<string, string> };
let msiProject: string;

function standInRuntime() {
  const folder = newFolder();
  for (const name of ['resources', 'locales']) mkdirSync(join(folder, name));
  const files = ['version', 'LICENSE', 'LICENSES.chromium.html', 'electron_wer.dll', 'locales/en-US.pak'];
  for (const name of [...files, 'resources/empty']) writeFileSync(join(folder, name), ELECTRON_VERSION);
  return { folder, executable: compileStandIn(join(folder, 'electron.exe')) };
}

test.beforeAll(async () => {
  const runtime = standInRuntime();
  const optionsFor = (target: string) => {
    const options = builderOptions(output, runtime);
    // Python is most of the app, and nothing here runs it.
    const files = [{ from: join(process.env.LIGHTS_ON_WINDOWS_COPY!, 'dist'), to: 'dist', filter: 'entry.cjs' }];
    const config = { ...options.config, files: ['package.json', ...files] };
    return { ...options, config, targets: Platform.WINDOWS.createTarget(target, Arch.x64) };
  };

  const forPortable = optionsFor('portable');
  await build({
    ...forPortable,
    // `useZip` leaves the packing to NSIS itself, with no 7-Zip.
    config: { ...forPortable.config, portable: { ...forPortable.config.portable, useZip: true } },
    async effectiveOptionComputed([defines, commands]) {
      await forPortable.effectiveOptionComputed!([defines, commands]);
      portable = { defines, commands };
      return true;
    },
  });

  const forMsi = optionsFor('msi');
  async function msiProjectCreated(path: string) {
    await forMsi.config.msiProjectCreated(path);
    msiProject = readFileSync(path, 'utf8');
    throw new Error('WiX is not here.');
  }
  const stopped = build({ ...forMsi, prepackaged: app, config: { ...forMsi.config, msiProjectCreated } });
  await expect(stopped).rejects.toThrow('WiX is not here.');
});

/** For 64-bit Windows, because Wine is installed without its 32-bit half. Warnings are errors, as in electron-builder. */
function makensis(script: string, flags: string[] = []) {
  const all = ['-V2', '-WX', '-INPUTCHARSET', 'UTF8', '-XTarget amd64-unicode', ...flags, '-'];
  const options = {
    input: script,
    cwd: TEMPLATES,
    env: { ...process.env, LANG: 'C.UTF-8' },
    encoding: 'utf8',
  } as const;
  const { status, stdout, stderr } = spawnSync('makensis', all, options);
  expect(status, stdout + stderr).toBe(0);
}

function compilePortable() {
  const { defines, commands } = portable;
  const flags = [
    ...Object.entries(defines).map(([name, value]) => (value === null ? `-D${name}` : `-D${name}=${value}`)),
    ...Object.entries(commands)
      .filter(([name]) => name !== 'Unicode')
      .flatMap(([name, value]) => [value].flat().map((each) => `-X${name} ${each}`)),
  ];
  // The one plug-in that the script uses is among the downloads, and NSIS's own GetParameters does the same.
  const header = `
    !addincludedir include
    !include StdUtils.nsh
    !include FileFunc.nsh
    !macroundef _StdU_GetAllParams
    !macro _StdU_GetAllParams OUT TRUNCATE
      \${GetParameters} \${OUT}
    !macroend
    LangString win7Required 1033 "No."
    LangString x64WinRequired 1033 "No."`;
  makensis(`${header}\n${readFileSync(join(TEMPLATES, 'portable.nsi'), 'utf8')}`, flags);
  return commands.OutFile.replaceAll('"', '');
}

test('the app’s folder holds the command, under both its names', async ({ cwd }) => {
  for (const command of [[join(app, 'bin/lights-on.exe')], ['cmd', '/c', 'app\\lights-on.cmd']]) {
    if (command[0] === 'cmd') symlinkSync(app, join(cwd, 'app'));
    const { status, stdout } = await runOnWindows([...command, '--assignment', 'lab: 3', 'fail'], { cwd });
    expect([status, splitAtLauncher(reportIn(stdout).args).after]).toEqual([3, ['--assignment', 'lab: 3', 'fail']]);
  }
});

test('the portable .exe runs in the caller’s folder, and a second launch leaves the first whole', async ({ cwd }) => {
  const exe = compilePortable();
  const reported = (name: string) => reportIn(readFileSync(join(cwd, name), 'utf8'));
  const isThere = async (path: string) =>
    (await runOnWindows(['cmd', '/c', 'if', 'exist', path, 'echo', 'yes'])).stdout.includes('yes');

  const first = new WindowsProcess([exe, 'wait'], { cwd, env: { STAND_IN_REPORT: 'first.txt' } });
  await expect.poll(() => existsSync(join(cwd, 'running.txt'))).toBe(true);
  const typed = ['--assignment', 'hw3pr1: Lights On', 'fail'];
  const second = await runOnWindows([exe, ...typed], { cwd, env: { STAND_IN_REPORT: 'second.txt' } });
  expect([second.status, splitAtLauncher(reported('second.txt').args).after]).toEqual([3, typed]);
  expect(reported('second.txt').folder).toBe(windowsPath(cwd));

  const archive = reported('first.txt').program.replace('Lights On.exe', 'resources\\app.asar');
  expect(await isThere(archive)).toBe(true);
  writeFileSync(join(cwd, 'stop.txt'), '');
  expect((await first.ended).status).toBe(0);
  expect(await isThere(archive), 'it clears up after itself').toBe(false);
});

test('the installer adds the command to the PATH once, removal takes it off, and a long PATH is safe', async ({
  cwd,
}) => {
  // A key of its own stands in for the machine's PATH, which every test here shares.
  const key = `Software\\Lights On test ${process.pid}`;
  makensis(`
    !include "${join(ROOT, 'build/windows/installer.nsh')}"
    !define /redef ENVIRONMENT_KEY "${key}"
    OutFile "${join(cwd, 'add.exe')}"
    InstallDir "C:\\Program Files\\Lights On"
    Section
      WriteUninstaller "$EXEDIR\\remove.exe"
      !insertmacro customInstall
    SectionEnd
    Section un.install
      StrCpy $INSTDIR "C:\\Program Files\\Lights On"
      !insertmacro customUnInstall
    SectionEnd`);
  const reg = (verb: string, ...args: string[]) => runOnWindows(['reg', verb, `HKLM\\${key}`, ...args]);
  const setPath = (path: string) => reg('add', '/v', 'Path', '/t', 'REG_EXPAND_SZ', '/d', path, '/f');
  async function pathAfter(...command: string[]) {
    expect(await runOnWindows([join(cwd, command[0]), '/S', ...command.slice(1)])).toMatchObject({ status: 0 });
    return /REG_EXPAND_SZ +(.*)/.exec((await reg('query', '/v', 'Path')).stdout)?.[1];
  }

  const usual = '%SystemRoot%\\system32;C:\\Program Files\\Lights On\\binaries';
  await setPath(usual);
  const withOurs = `${usual};C:\\Program Files\\Lights On\\bin`;
  expect([await pathAfter('add.exe'), await pathAfter('add.exe')]).toEqual([withOurs, withOurs]);
  // With `_?=`, an uninstaller runs in place and can be waited for.
  expect(await pathAfter('remove.exe', '_?=C:\\users')).toBe(usual);
  for (const long of ['C:\\tool;'.repeat(126), 'C:\\tool;'.repeat(1100)]) {
    await setPath(long);
    expect(await pathAfter('add.exe')).toBe(long);
  }
  await reg('delete', '/f');
});

test('the MSI’s project is for all users, with the command on the PATH and our file types', () => {
  expect(msiProject).toContain('<Property Id="ALLUSERS" Secure="yes" Value="1"/>');
  expect(msiProject).not.toContain('runAfterFinish');
  expect(msiProject).toMatch(
    /bin.lights-on\.exe"[^>]*\/><Environment [^>]*Name="PATH" Value="\[APPLICATIONFOLDER\]bin"/,
  );
  for (const { extension } of FILE_TYPES) expect(msiProject).toContain(`<Extension Id="${extension}"`);
  expect(msiProject).toContain('Lights On_wer.dll');
  expect(msiProject.match(/(?<= Id=")[^"]+/g)!.filter((id) => !/^([A-Za-z_][\w.]*|\*)$/.test(id))).toEqual([]);
  // An upgrade finds the installed version by this.
  expect(msiProject).toContain('UpgradeCode="BFB8E5CD-A148-5342-8409-02E5C2619045"');
});
