// What each part of the source may import, beside its own files. Whatever is not listed is refused, so a new folder
// starts by being added here. A name is a folder or a file, a package, or one of the three kinds below.

/** Node's own modules. */
export const NODE = 'node';
/** Any package but Electron. */
export const PACKAGES = 'packages';
const ELECTRON = 'electron';

const ON_NODE = [NODE, PACKAGES, 'shared', 'main/system'];
/** What any feature of the main process may build on. */
const BASE = [...ON_NODE, 'main/engine', 'main/jobs', 'main/storage'];

/** A screen reaches the shell only through these. The shell's other files import the screens. */
const IN_WINDOW = [
  PACKAGES,
  'shared',
  'renderer/ipc.svelte.ts',
  'renderer/shell/shell.svelte.ts',
  'renderer/shell/commands.ts',
];
const PARTS = [...IN_WINDOW, 'renderer/ui', 'renderer/board'];
const CODE_PARTS = [...PARTS, 'renderer/console', 'renderer/editor', 'renderer/report'];

export const LAYERS: Record<string, string[]> = {
  shared: ['valibot'],
  'main/engine': ['shared', 'pure-rand'],
  'main/system': [...ON_NODE, 'package.json'],
  'main/jobs': ON_NODE,
  'main/storage': ON_NODE,

  'main/python': [...ON_NODE, ELECTRON],
  'main/stepper': [...BASE, 'main/python'],
  'main/checks': [...BASE, 'main/python', 'main/stepper/failure.ts'],
  'main/course': BASE,
  'main/names': ['shared'],
  'main/classroom': [...BASE, 'main/course', 'main/names', 'main/profiles'],
  'main/grading': [
    ...BASE,
    'main/checks',
    'main/classroom',
    'main/code',
    'main/course',
    'main/names',
    'main/profiles',
    'main/python/source',
  ],
  'main/solving': BASE,
  'main/play': [...BASE, 'main/profiles', 'main/solving'],
  'main/why': BASE,
  'main/machines': BASE,
  'main/lesson': BASE,
  'main/code': [...BASE, 'main/course/default-course.ts'],
  'main/profiles': BASE,
  'main/help': BASE,

  'main/cli': [
    ...BASE,
    'main/checks',
    'main/classroom',
    'main/course',
    'main/grading',
    'main/machines',
    'main/solving',
    'main/why',
    'package.json',
  ],
  // It works in a profile, as the app does.
  'main/cli/hand-in-file.ts': ['main/profiles', 'main/app/sections.ts', 'main/app/settings.ts'],
  // It tests the window, so it runs only under Electron.
  'main/cli/commands/self-test.ts': ['main/app/self-test.ts'],
  'main/app': [NODE, PACKAGES, ELECTRON, 'shared', 'main', 'package.json'],

  'renderer/ipc.svelte.ts': ['shared'],
  'renderer/ui': IN_WINDOW,
  'renderer/board': PARTS,
  'renderer/trace': PARTS,
  'renderer/editor': PARTS,
  'renderer/stepper': [...PARTS, 'renderer/trace'],
  'renderer/console': [...PARTS, 'renderer/stepper'],
  'renderer/report': [...PARTS, 'renderer/stepper'],
  'renderer/play': PARTS,
  'renderer/why': PARTS,
  'renderer/machines': PARTS,
  'renderer/lesson': [...PARTS, 'renderer/trace'],
  'renderer/lesson/live': ['renderer/lesson/presenter-keys.ts', ...CODE_PARTS],
  'renderer/classroom': CODE_PARTS,
  'renderer/code': [...CODE_PARTS, 'renderer/classroom'],
  'renderer/course': [...CODE_PARTS, 'renderer/lesson'],
  'renderer/grade': CODE_PARTS,
  'renderer/help': [...PARTS, 'renderer/lesson/presenter-keys.ts', 'build/icons'],
  'renderer/shell': [PACKAGES, 'shared', 'renderer'],
  'renderer/main.ts': [PACKAGES, 'renderer'],
  // It runs students' code, and has no bridge to the app.
  'renderer/sandbox': [PACKAGES, 'shared'],

  build: [NODE, PACKAGES, ELECTRON, 'shared', 'main', 'package.json', 'electron.config.ts'],
  'electron.config.ts': [NODE, PACKAGES, 'build', 'main/system'],
};
