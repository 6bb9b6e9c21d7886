// electron-builder's configuration. `npm run package` adds the runtime to it, and on Linux makes the .deb and the
// archive from the `dir` target itself (build/package), because those targets would download helper programs.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Configuration } from 'electron-builder';

const config: Configuration = {
  appId: 'org.lights-on.app',
  copyright: 'Copyright (c) 2026 The Lights On contributors',
  directories: { output: 'release', buildResources: 'build/icons' },
  artifactName: '${name}-${version}-${os}-${arch}.${ext}',
  publish: null,

  // Everything is bundled, so there are no packages to collect. The command's Node entry is for installs by npm.
  files: ['dist', '!dist/cli.cjs'],
  beforeBuild: () => false,
  extraResources: [
    { from: 'LICENSE', to: 'LICENSE.txt' },
    { from: 'dist/THIRD-PARTY-NOTICES.txt', to: 'THIRD-PARTY-NOTICES.txt' },
  ],
  electronLanguages: ['en-US', 'en'],
  afterPack: ({ appOutDir, packager }) => {
    rmSync(join(packager.getResourcesDir(appOutDir), 'default_app.asar'), { force: true });
  },

  // Cookie encryption stays off: there are no cookies, and it would ask each student to unlock a keyring.
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    grantFileProtocolExtraPrivileges: false,
    onlyLoadAppFromAsar: true,
    enableEmbeddedAsarIntegrityValidation: true,
    resetAdHocDarwinSignature: true,
  },

  linux: {
    target: 'dir',
    // The name `lights-on` goes to the launcher, which chooses Chromium's switches.
    executableName: 'lights-on-bin',
    extraFiles: [{ from: 'build/linux/lights-on.sh', to: 'lights-on' }],
  },

  win: {
    target: ['nsis', 'portable'],
    icon: 'build/icons/icon.ico',
    extraFiles: [{ from: 'build/windows/lights-on.cmd', to: 'lights-on.cmd' }],
  },
  nsis: {
    artifactName: '${name}-${version}-setup.${ext}',
    oneClick: false,
    perMachine: true,
    allowToChangeInstallationDirectory: true,
    deleteAppDataOnUninstall: false,
    differentialPackage: false,
  },
  portable: { artifactName: '${name}-${version}-portable.${ext}' },

  mac: {
    target: 'dmg',
    icon: 'build/icons/icon.icns',
    category: 'public.app-category.education',
    extraResources: [{ from: 'build/macos/lights-on.sh', to: 'lights-on' }],
  },
  dmg: { writeUpdateInfo: false },
};

export default config;
