<script lang="ts">
  let { text }: { text: string } = $props();
  const paragraphs = $derived(text.split(/\n\s*\n/).filter((part) => part.trim() !== ''));
</script>

<div class="story vstack">
  {#each paragraphs as paragraph, index (index)}<p dir="auto">{paragraph}</p>{/each}
</div>

<style>
  .story {
    gap: 0.7em;
    line-height: 1.5;
    overflow-wrap: anywhere;
    user-select: text;
  }
  p:first-child::first-letter {
    color: var(--accent);
    font: 700 1.6em / 1 var(--font-display);
  }
</style>
