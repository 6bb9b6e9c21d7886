<script lang="ts">
  import { shell } from '../shell/shell.svelte';
  import { shortcutGroups } from './shortcut-groups';

  const groups = $derived(shortcutGroups(shell.state));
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
