<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../../shared/input-error';
  import { DEFAULT_PORT, SOCKET_HOST, type SocketView } from '../../../shared/machines/socket';
  import { counted } from '../../../shared/text/plural';
  import { call } from '../../ipc.svelte';

  interface Props {
    socket: SocketView;
  }

  const { socket }: Props = $props();

  let port = $state(untrack(() => socket.port) ?? DEFAULT_PORT);
  let problem = $state('');

  const isOn = $derived(socket.port !== undefined);

  async function flip(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    problem = '';
    try {
      await (isOn ? call('machines:stopListening') : call('machines:listen', { port }));
    } catch (error) {
      problem = messageOf(error);
    }
  }
</script>

<div class="tab panes">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so the keyboard must reach it) -->
  <section class="stage" aria-label="Requests" tabindex="0">
    {#if socket.log.length > 0}
      <table class="ruled-table">
        <caption>{counted(socket.log[0].number, 'request')}, newest first</caption>
        <thead>
          <tr><th scope="col">Client</th><th scope="col">Request</th><th scope="col">Reply</th></tr>
        </thead>
        <tbody>
          {#each socket.log as { number, client, request, reply } (number)}
            <tr>
              <td class="muted">{client}</td>
              <td class="clipped" title={request}>{request}</td>
              <td class={['reply', { error: reply.startsWith('error') }]}>{reply}</td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else}
      <p class="muted waiting">
        {isOn ? 'Waiting for the first request…' : 'Switch the socket on, and requests appear here.'}
      </p>
    {/if}
  </section>

  <form class="card stack" onsubmit={flip}>
    <h2>Ask from your own program</h2>
    <p>A program on this computer, in any language, can send a machine over TCP and read back one line.</p>
    <div class="switch">
      <label class="field">
        Port <input
          type="number"
          required
          min="0"
          max="65535"
          disabled={isOn}
          bind:value={() => socket.port ?? port, (typed) => (port = typed)}
        />
      </label>
      <button class={['button', { primary: !isOn }]}>{isOn ? 'Switch off' : 'Switch on'}</button>
    </div>
    <p role="status" class={['callout', { good: isOn, bad: problem }]}>
      {problem || (isOn ? `Listening on ${SOCKET_HOST}:${socket.port}` : 'The socket is off.')}
    </p>
    <dl>
      <dt><code>MACHINE</code></dt>
      <dd>The fewest presses for the counters, or <code>none</code></dd>
      <dt><code>lights MACHINE</code></dt>
      <dd>The same for the lights</dd>
      <dt><code>json MACHINE</code></dt>
      <dd>Both parts, with each button's presses</dd>
    </dl>
    <p class="muted">The manual has the details, and a client in Lua.</p>
  </form>
</div>

<style>
  .tab {
    display: grid;
    grid-column: 1 / -1;
    grid-template: minmax(0, 1fr) / subgrid;
  }

  form {
    align-self: start;
    max-height: 100%;
  }

  section,
  form {
    overflow: auto;
  }

  section {
    padding: var(--space-4);
  }

  .waiting {
    display: grid;
    place-content: center;
    height: 100%;
  }

  table {
    font-size: var(--text-sm);
    table-layout: fixed;
  }

  caption {
    padding: 0 var(--space-2) var(--space-2);
    font-size: var(--text-md);
    font-weight: 750;
    text-align: left;
  }

  th,
  td {
    padding: var(--space-1) var(--space-2);
  }

  th:first-child {
    width: 4rem;
  }

  th:last-child {
    width: 45%;
  }

  td {
    font-family: var(--mono);
  }

  .reply {
    color: var(--good);
    overflow-wrap: anywhere;
  }

  .error {
    color: var(--bad);
  }

  .switch {
    display: grid;
    grid-template-columns: 1fr 1fr;
    align-items: end;
    gap: var(--space-3);
  }

  dl {
    margin: 0;
  }

  dt {
    font-weight: 700;
  }

  dd {
    margin: 0 0 var(--space-2);
    color: var(--muted);
  }

  @container style(--narrow: true) {
    .tab {
      gap: var(--space-3);
    }

    form {
      order: -1;
      align-self: stretch;
    }
  }
</style>
