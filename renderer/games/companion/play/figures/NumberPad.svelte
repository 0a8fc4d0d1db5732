<script lang="ts">
  /** One tap enters a number. `outcome` gives the resulting damage, where that differs. */
  interface Props {
    title: string;
    /** Accessible text before and after each key's number. */
    before: string;
    after?: string;
    outcome?: (value: number) => number;
    onpick: (value: number) => void;
  }

  let { title, before, after = '', outcome, onpick }: Props = $props();
  const VALUES = Array.from({ length: 12 }, (_, value) => value);
</script>

<div class="vstack gap-1" role="group" aria-label={title}>
  <span class="eyebrow">{title}</span>
  {#each VALUES as value (value)}
    {const result = $derived(outcome ? `deals ${outcome(value)}` : '')}
    <button
      class="key numeric"
      aria-label="{before} {value}{result && ` ${result}`}{after}"
      onclick={() => onpick(value)}
    >
      {value}
      {#if result}<small class="muted">{result}</small>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    grid-template-columns: repeat(12, 1fr);
  }

  span {
    grid-column: 1 / -1;
  }

  button {
    font-size: var(--text-lg);
    line-height: 1.1;
  }

  small {
    display: block;
    font-size: 0.66rem;
    font-weight: 500;
    white-space: nowrap;
  }

  @media (width < 52rem) {
    div {
      grid-template-columns: repeat(6, 1fr);
    }
  }
</style>
