<script lang="ts">
  /** Rules in short paragraphs, each under a few words that name it. */
  let { points }: { points: [name: string, text: string][] } = $props();
</script>

<dl>
  {#each points as [name, text] (name)}
    <div>
      <dt>{name}</dt>
      <dd>{text}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: repeat(auto-fit, minmax(19rem, 1fr));
    gap: var(--space-3) var(--space-6);
  }

  dt {
    font-weight: 650;
  }

  dd {
    color: var(--text-muted);
    font-size: 0.93rem;
  }
</style>
