import { expect, test } from 'vitest';
import { nameProblems } from './check-names';

test.each<[string, Record<string, string>, string[]]>([
  ['two files', { 'a/Note.md': '', 'a/note.md': '' }, ['a/Note.md and a/note.md differ only in letter case.']],
  ['two folders', { 'Docs/a.md': '', 'docs/b.md': '' }, ['Docs and docs differ only in letter case.']],
  [
    'a component that would be found in place of a module',
    { 'a/Pane.svelte': "import { x } from './pane.svelte';", 'a/pane.svelte.ts': '' },
    ['a/Pane.svelte imports ./pane.svelte, which differs from a/Pane.svelte only in letter case.'],
  ],
  [
    'an import that only Linux would refuse',
    { 'a/b.ts': "await import('../Lib/text')", 'lib/text.ts': '' },
    ['a/b.ts imports ../Lib/text, which differs from lib/text.ts only in letter case.'],
  ],
  ['a name that Windows keeps for itself', { 'aux/a.ts': '' }, ['Windows does not allow aux.']],
  ['a component beside its module', { 'Pane.svelte': "import './pane'; import './Pane.svelte'", 'pane.ts': '' }, []],
])('%s', (_name, files, problems) => {
  expect(nameProblems(Object.keys(files), (file) => files[file])).toEqual(problems);
});
