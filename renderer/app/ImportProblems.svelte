<script lang="ts">
  import { Button, Dialog } from '../ui';
  import type { ImportReport } from './transfers.svelte';

  let { reports, onclose }: { reports: ImportReport[]; onclose: () => void } = $props();
  const MOST_SHOWN = 100;
  const refused = $derived(reports.some((report) => !report.imported));
</script>

<Dialog title={refused ? 'Could not import' : 'Imported, with warnings'} width="42rem" {onclose}>
  {#each reports as { file, imported, problems }, index (index)}
    <section>
      <p>
        {#if imported}
          <strong>{file}</strong> was imported, but parts of it deserve a look.
        {:else}
          Nothing was taken from <strong>{file}</strong>. Correct it and import it again.
        {/if}
      </p>
      <ul>
        {#each problems.slice(0, MOST_SHOWN) as problem, at (at)}
          <li class={problem.severity}>
            <small>
              <strong>{problem.severity === 'error' ? 'Error' : 'Warning'}</strong>
              in {problem.file}, line {problem.line}, column {problem.column}
            </small>
            {#each problem.message.split('`') as part, place (place)}
              {#if place % 2}<code>{part}</code>{:else}{part}{/if}
            {/each}
          </li>
        {/each}
      </ul>
      {#if problems.length > MOST_SHOWN}
        <p class="muted">There are {problems.length - MOST_SHOWN} more.</p>
      {/if}
    </section>
  {/each}
  {#snippet footer()}
    <Button variant="primary" data-autofocus onclick={onclose}>OK</Button>
  {/snippet}
</Dialog>

<style>
  section,
  ul {
    display: grid;
    gap: var(--space-2);
    user-select: text;
  }

  section + section {
    margin-top: var(--space-5);
  }

  li {
    --tone: var(--danger);
    padding: var(--space-2) var(--space-3);
    border-left: 0.2rem solid var(--tone);
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
  }

  .warning {
    --tone: var(--warning);
  }

  small {
    display: block;
    color: var(--text-muted);
    font-size: var(--text-sm);
  }

  code {
    color: var(--accent);
    font-size: 0.93em;
  }

  small strong {
    color: var(--tone);
  }
</style>
