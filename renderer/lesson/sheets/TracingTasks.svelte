<script lang="ts">
  import { LINES_FOR_CALLS, type TracingTask } from '../../../shared/lesson/worksheet';

  interface Props {
    tasks: readonly TracingTask[];
  }

  const { tasks }: Props = $props();
</script>

<p>
  Run each program by hand. List the calls of its function in the order in which they start, with what each returns. The
  first call is given, and you may not need every line.
</p>
<ol class="bare-list">
  {#each tasks as { program, calls, prints }, index (index)}
    <li>
      <b>{index + 1}.</b>
      <pre>{program.join('\n')}</pre>
      <table>
        <thead><tr><th>Call</th><th class="returns">Returns</th></tr></thead>
        <tbody>
          {#each { length: LINES_FOR_CALLS }, line}
            <tr>
              <td class={{ answer: line > 0 }}><code>{calls.at(line)?.call}</code></td>
              <td class="answer"><code>{calls.at(line)?.returns}</code></td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p class="prints">It prints <code class="answer">{prints}</code></p>
    </li>
  {/each}
</ol>

<style>
  ol {
    flex: 1;
    display: grid;
    align-content: space-between;
    margin-top: 0.2em;
  }

  li {
    display: grid;
    grid-template: 1fr auto / 1.4em minmax(0, 1fr) 23em;
    column-gap: 0.6em;
  }

  pre,
  code {
    font-size: 0.85em;
    white-space: pre;
  }

  pre {
    line-height: 1.5;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    text-align: left;
  }

  :is(th, td) {
    padding: 0 0.3em;
  }

  td {
    height: 1.8em;
    border: var(--rule);
  }

  td code {
    word-spacing: -0.25em;
  }

  .returns {
    width: 8.4em;
  }

  .prints {
    grid-column: 2 / -1;
    padding-top: 0.5em;
    border-bottom: var(--rule);
  }
</style>
