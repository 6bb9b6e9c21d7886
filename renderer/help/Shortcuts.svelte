<script lang="ts">
  import { COMMAND_NAMES, COMMANDS, offersCommand } from '../../shared/commands';
  import { KEY_BINDINGS } from '../lesson/presenter-keys';
  import { shortcutOf } from '../shell/commands';
  import { shell } from '../shell/shell.svelte';

  type Row = [does: string, ...keys: string[]];

  const { screens } = $derived(shell.state);
  const stepped = $derived(
    [screens.includes('lesson') && 'the lesson', screens.includes('why') && 'the explainers'].filter(Boolean),
  );
  const [control] = shortcutOf('undo').split('+');

  const groups: Record<string, Row[]> = $derived({
    'On a board': [
      ['Move from light to light', '←', '→', '↑', '↓'],
      ['Press the light', 'Space', 'Enter'],
      ['Go to the ends of the row', 'Home', 'End'],
    ],
    ...(stepped.length > 0 && {
      [`In ${stepped.join(' and ')}`]: [
        ['Next step', 'Page Down'],
        ['Previous step', 'Page Up'],
      ],
    }),
    ...(screens.includes('code') && {
      'In the editor': [
        ['Run the file', shortcutOf('run'), `${control}+Enter`],
        ['Check the file', `${control}+Shift+Enter`],
        ['Go to the next underlined problem', 'F8'],
        ['Find and replace', `${control}+F`],
        ['Leave the editor, where Tab indents', 'Esc, then Tab'],
      ],
    }),
    ...(offersCommand('present', shell.state) && {
      'While presenting': KEY_BINDINGS.map(({ does, shown }): Row => [does, shown]),
    }),
    Menus: COMMAND_NAMES.filter((name) => name !== 'run' && offersCommand(name, shell.state)).map((name) => [
      COMMANDS[name].label.replace('…', ''),
      shortcutOf(name),
    ]),
    'The window': [
      ['Go to the first, second, … screen', `${control}+1`, `${control}+2`],
      ['Zoom in, out, and back to normal', `${control}+=`, `${control}+-`, `${control}+0`],
    ],
  });
</script>

<h1>Keyboard shortcuts</h1>
<p>Everything works without a mouse. <kbd>Tab</kbd> moves from one control to the next.</p>
{#each Object.entries(groups) as [title, rows] (title)}
  <h2>{title}</h2>
  <table>
    <tbody>
      {#each rows as [does, ...keys] (does)}
        <tr>
          <th scope="row">{does}</th>
          <td>
            <span class="cluster">
              {#each keys as key (key)}<kbd>{key}</kbd>{/each}
            </span>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
{/each}

<style>
  th {
    width: 55%;
    font-weight: 400;
  }
</style>
