<script lang="ts">
  import { Dialog } from '#renderer/ui';
  import { CREDITS } from './credits';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Credits" width="48rem" {onclose}>
  {#each Object.entries(CREDITS) as [part, credits] (part)}
    <section aria-label={part}>
      <h3 class="eyebrow">{part}</h3>
      {#each credits as { name, by, use, licence, terms } (name)}
        <h4>{name}</h4>
        <div>
          <p>Made by {by}. <span class="muted">{use}</span></p>
          {#if terms}
            <details>
              <summary class="muted">{licence}</summary>
              <pre class="muted">{terms}</pre>
            </details>
          {:else}
            <p class="muted">{licence}</p>
          {/if}
        </div>
      {/each}
    </section>
  {/each}
  <p class="muted software">
    Built on Electron, Svelte, Konva, Svelte Flow, CodeMirror, Typst, resvg and SQLite, each under
    its own open licence.
  </p>
</Dialog>

<style>
  section {
    display: grid;
    grid-template-columns: 9rem minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-3) var(--space-4);
    margin-bottom: var(--space-4);
    padding-bottom: var(--space-4);
    border-bottom: 1px solid var(--line);
    user-select: text;
  }

  h3 {
    grid-column: 1 / -1;
  }

  div,
  .software {
    font-size: var(--text-sm);
  }

  summary {
    width: fit-content;
    cursor: pointer;
  }

  pre {
    font: inherit;
    font-size: var(--text-xs);
    white-space: pre-wrap;
  }
</style>
