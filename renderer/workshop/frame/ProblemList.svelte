<script lang="ts" module>
  import type { Diagnostic } from '#shared/content/diagnostics';
  import type { FileDiagnostic } from '#shared/protocol';

  /** A diagnostic about the value, or about source text that cannot be parsed. */
  export type Listed = Diagnostic | FileDiagnostic;
</script>

<script lang="ts">
  import CircleCheck from '@lucide/svelte/icons/circle-check';
  import CircleX from '@lucide/svelte/icons/circle-x';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { isError } from '#shared/content/editing';
  import { Panel } from '#renderer/ui';
  import DiagnosticText from '../session/DiagnosticText.svelte';

  let { problems, onpick }: { problems: Listed[]; onpick: (problem: Listed) => void } = $props();
  const sorted = $derived(problems.toSorted((a, b) => Number(isError(b)) - Number(isError(a))));

  function whereIs(problem: Listed): string {
    if (!('path' in problem)) return `line ${problem.line}`;
    const steps = problem.path.map((step) => (typeof step === 'number' ? step + 1 : step));
    return steps.join(' › ').replaceAll('_', ' ');
  }
</script>

<div class="problems text-sm">
  <Panel title="Problems" scroll>
    <ul>
      {#each sorted as problem, index (index)}
        <li>
          <button class={problem.severity} onclick={() => onpick(problem)}>
            {#if isError(problem)}
              <CircleX aria-label="Error" />
            {:else}
              <TriangleAlert aria-label="Warning" />
            {/if}
            <span>
              <DiagnosticText text={problem.message} />
              <small class="text-xs muted">{whereIs(problem)}</small>
            </span>
          </button>
        </li>
      {/each}
    </ul>
    {#if problems.length === 0}<p><CircleCheck />No problems.</p>{/if}
  </Panel>
</div>

<style>
  .problems {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    max-height: 45%;
  }

  button,
  p {
    display: flex;
    gap: var(--space-2);
    width: 100%;
    line-height: 1.3;
  }

  p {
    color: var(--success);
  }

  button {
    padding: 0.35rem var(--space-1);
    border-radius: var(--radius-md);
    color: var(--warning);
    outline-offset: -2px;
  }

  button:hover {
    background: var(--accent-soft);
  }

  .error {
    color: var(--danger);
  }

  span {
    color: var(--text);
    overflow-wrap: anywhere;
  }

  small {
    display: block;
  }
</style>
