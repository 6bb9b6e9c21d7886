// electron-builder's configuration. `npm run package` adds the runtime to it, and on Linux makes the .deb and the
// archive from the `dir` target itself (build/package), because those targets would download helper programs.
// Signing and notarising need no setting here: see "Signing" in docs/contributing.md.
import type { Configuration } from 'electron-builder';
import { afterPack } from './build/package/after-pack';
import { FILE_TYPES } from './build/package/file-types';
import { amendMsiProject } from './build/package/msi';
import { APP_ID } from './main/system/bundle';

const config: Configuration = {
  appId: APP_ID,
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
  afterPack,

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
    target: ['nsis', 'msi', 'portable', 'zip'],
    icon: 'build/icons/icon.ico',
    extraFiles: [{ from: 'build/windows/lights-on.cmd', to: 'lights-on.cmd' }],
    // Here `name` is a key of the registry, which may hold no space.
    fileAssociations: FILE_TYPES.map(({ extension, name }) => ({
      ext: extension,
      name: `LightsOn.${extension}`,
      description: name,
    })),
  },
  nsis: {
    artifactName: '${name}-${version}-setup.${ext}',
    oneClick: false,
    perMachine: true,
    allowToChangeInstallationDirectory: true,
    deleteAppDataOnUninstall: false,
    differentialPackage: false,
    include: 'build/windows/installer.nsh',
  },
  msi: { perMachine: true, runAfterFinish: false },
  msiProjectCreated: amendMsiProject,
  portable: {
    artifactName: '${name}-${version}-portable.${ext}',
    // A folder for each launch. electron-builder's documentation asks for `false`, but its code for `true`.
    unpackDirName: true,
  },

  mac: {
    target: { target: 'dmg', arch: 'universal' },
    minimumSystemVersion: '13.0',
    icon: 'build/icons/icon.icns',
    category: 'public.app-category.education',
    extraResources: [{ from: 'build/macos/lights-on.sh', to: 'lights-on' }],
    fileAssociations: FILE_TYPES.map(({ extension, name }) => ({ ext: extension, name, rank: 'Owner' })),
  },
  dmg: { writeUpdateInfo: false },
};

export default config;
