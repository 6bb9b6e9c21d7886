import { readFileSync, writeFileSync } from 'node:fs';

const LAUNCHER = /<File Name="lights-on\.exe"[^>]*\/>/;
const ON_PATH =
  '<Environment Id="commandOnPath" Name="PATH" Value="[APPLICATIONFOLDER]bin" Action="set" Part="last" System="yes" Permanent="no"/>';

/** Adds to the WiX project that electron-builder has written what it has no setting for. */
export function amendMsiProject(path: string): void {
  const project = readFileSync(path, 'utf8');
  if (!LAUNCHER.test(project)) throw new Error(`${path} does not list lights-on.exe.`);
  const amended = project
    .replace(LAUNCHER, `$&${ON_PATH}`)
    // A file's name becomes its id, which may hold no space or hyphen. Electron 45 brings "Lights On_wer.dll".
    .replace(/(?<= Id=")[^"]+(?=_f")/g, (name) => name.replace(/[^\w.]/g, '_'));
  writeFileSync(path, amended);
}
