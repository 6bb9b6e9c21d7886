import { expect, test } from 'vitest';
import { importProblems } from './imports';
import { LAYERS } from './layers';

const svelte = (script) =>
  `<script lang="ts" generics="T extends Record<string, T>">\n${script}\n</script>\n<p>import 'electron'</p>`;

test('what is not listed is refused, as is a circle, in Svelte files and in imports of types too', async () => {
  const tree = {
    'package.json': '{}',
    'shared/fine.ts': "import 'valibot';",
    'shared/node.ts': "import 'node:fs';",
    'main/engine/up.ts': "import type { A } from '../machines/a';",
    'main/machines/a.ts': "import 'node:fs'; import 'p-limit'; import '../../shared/fine';",
    'main/machines/a.test.ts': "import '../app/b';",
    'main/machines/shell.ts': "import 'electron';",
    'main/machines/testing/helper.ts': '',
    'main/machines/uses-a-helper.ts': "import './testing/helper';",
    'main/storage/feature.ts': "await import('../machines/a');",
    'main/unlisted/c.ts': "import '../../shared/fine';",
    'renderer/play/Main.svelte': svelte("import type { A } from '../../main/machines/a';"),
    'renderer/play/Round.svelte': svelte("import type { B } from './round';"),
    'renderer/play/round.ts': "import './Round.svelte';",
  };
  const problems = await importProblems(LAYERS, Object.keys(tree), (file) => tree[file]);
  expect(problems.map((line) => line.replace(/: see .*| of imports.*/, '')).sort()).toEqual([
    'main/engine/up.ts may not import main/machines/a.ts',
    'main/machines/shell.ts may not import electron',
    'main/machines/uses-a-helper.ts may not import main/machines/testing/helper.ts',
    'main/storage/feature.ts may not import main/machines/a.ts',
    'main/unlisted/c.ts may not import shared/fine.ts',
    'renderer/play/Main.svelte may not import main/machines/a.ts',
    'renderer/play/Round.svelte → renderer/play/round.ts → renderer/play/Round.svelte is a circle',
    'shared/node.ts may not import fs',
  ]);
});
