<script lang="ts">
  import type { FileDiagnostic } from '#shared/protocol';
  import { Button } from '#renderer/ui';

  /** Errors come first. */
  let { problems }: { problems: readonly FileDiagnostic[] } = $props();
  let shown = $state(100);
  const sorted = $derived(problems.toSorted((a, b) => a.severity.localeCompare(b.severity)));
</script>

{#snippet list(problems: readonly FileDiagnostic[])}
  <ul class="vstack gap-2">
    {#each problems as problem, at (at)}
      <li class={problem.severity}>
        {#if !problem.details}
          <small class="text-sm muted">
            <strong>{problem.severity === 'error' ? 'Error' : 'Warning'}</strong>
            in {problem.file}, line {problem.line}, column {problem.column}
          </small>
        {/if}
        {#each problem.message.split('`') as part, place (place)}
          {#if place % 2}<code>{part}</code>{:else}{part}{/if}
        {/each}
        {#if problem.details?.length}
          <details>
            <summary>Details ({problem.details.length})</summary>
            {@render list(problem.details)}
          </details>
        {/if}
      </li>
    {/each}
  </ul>
{/snippet}

{@render list(sorted.slice(0, shown))}
{#if problems.length > shown}
  <Button size="sm" onclick={() => (shown = Infinity)}>Show {problems.length - shown} more</Button>
{/if}

<style>
  ul {
    user-select: text;
  }

  li {
    --tone: var(--danger);
    padding: var(--space-2) var(--space-3);
    border-left: 0.2rem solid var(--tone);
    border-radius: var(--radius-sm);
    background: var(--surface-sunken);
    overflow-wrap: anywhere;
  }

  .warning {
    --tone: var(--warning);
  }

  small {
    display: block;
  }

  code {
    color: var(--accent);
    font-size: 0.93em;
  }

  small strong {
    color: var(--tone);
  }
</style>
