import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { networkInterfaces } from 'node:os';
import { join } from 'node:path';
import { listPackage } from '@electron/asar';
import { FuseV1Options, getCurrentFuseWire } from '@electron/fuses';
import { FILE_TYPES } from '../../build/package/file-types';
import { dpkg, expect, output, sealedMachine, test, updateDesktop } from './fixtures';

const APP = '/usr/lib/lights-on';

test('the .deb installs on a machine with no network', () => {
  expect(Object.keys(networkInterfaces())).toEqual(['lo']);
  dpkg('--install', sealedMachine().deb);
  expect(dpkg('--verify', 'lights-on')).not.toContain(APP);
});

test('it brings a menu entry, icons, a manual page and an AppArmor profile', () => {
  // From the package, because slim systems tell dpkg to leave manuals and documents out.
  const listing = output('dpkg-deb', '--contents', sealedMachine().deb);
  for (const path of ['man/man1/lights-on.1.gz', 'doc/lights-on/copyright']) expect(listing).toContain(path);
  expect(readFileSync('/usr/share/applications/lights-on.desktop', 'utf8')).toContain('Icon=lights-on\n');
  expect(existsSync('/usr/share/icons/hicolor/48x48/apps/lights-on.png')).toBe(true);
  expect(readFileSync('/usr/share/lights-on/apparmor-profile', 'utf8')).toContain(`${APP}/lights-on-bin `);
});

test('a double-click finds the app for each of our file types', ({ scratch }) => {
  output('desktop-file-validate', '/usr/share/applications/lights-on.desktop');
  updateDesktop();
  for (const { extension } of FILE_TYPES) {
    const file = join(scratch, `Zoë.${extension}`);
    writeFileSync(file, '{ "format": "lights-on" }');
    const type = /content-type: (\S+)/.exec(output('gio', 'info', '--attributes=standard::content-type', file))![1];
    expect(output('gio', 'mime', type)).toMatch(/^Default application .*: lights-on\.desktop$/m);
  }
});

test('the notices cover code, fonts and Python', () => {
  const notices = readFileSync(`${APP}/resources/THIRD-PARTY-NOTICES.txt`, 'utf8');
  for (const name of [
    'svelte',
    'commander',
    'internmap',
    '@fontsource-variable/atkinson-hyperlegible-next',
    'CPython',
  ]) {
    expect(notices).toContain(`=\n${name}`);
  }
});

test('only what runs is shipped', () => {
  const files = listPackage(`${APP}/resources/app.asar`, { isPack: false });
  expect(files).toEqual(expect.arrayContaining(['/dist/entry.cjs', '/dist/main.cjs']));
  expect(files.filter((file) => !/^\/(dist|package\.json$)/.test(file))).toEqual([]);
  expect(files.filter((file) => /node_modules|\.(ts|svelte|map)$|\.test\./.test(file))).toEqual([]);
  expect(existsSync(`${APP}/resources/default_app.asar`)).toBe(false);
});

test('the hardening fuses are set', async () => {
  const wire = await getCurrentFuseWire(`${APP}/lights-on-bin`);
  const isOn = (fuse: FuseV1Options) => String.fromCharCode(wire[fuse]) === '1';
  expect(isOn(FuseV1Options.RunAsNode)).toBe(false);
  expect(isOn(FuseV1Options.EnableNodeOptionsEnvironmentVariable)).toBe(false);
  expect(isOn(FuseV1Options.EnableNodeCliInspectArguments)).toBe(false);
  expect(isOn(FuseV1Options.GrantFileProtocolExtraPrivileges)).toBe(false);
  expect(isOn(FuseV1Options.OnlyLoadAppFromAsar)).toBe(true);
});
