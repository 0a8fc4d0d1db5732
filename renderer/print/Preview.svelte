<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import { messageOf } from '#shared/kernel';
  import { IconButton } from '#renderer/ui';
  import { withQuotes } from '#renderer/ui/toasts.svelte';
  import { runJob, type FinishedJob, type JobParams } from './job';

  /** The pages of one component, from the layout that makes the PDF. */
  let { request, name }: { request: JobParams; name: string } = $props();

  let job = $state.raw<FinishedJob | null>(null);
  let failure = $state<string | null>(null);
  let wanted = $state(0);
  let zoomed = $state(false);
  let shown = $state.raw<{ source: string; title: string } | null>(null);
  const page = $derived(Math.min(wanted, (job?.files ?? 1) - 1));

  $effect(() => {
    void name;
    wanted = 0;
  });

  $effect(() => {
    const stop = new AbortController();
    job = failure = null;
    runJob(request, stop.signal).then(
      (finished) => (job = finished),
      (error) => stop.signal.aborted || (failure = messageOf(error)),
    );
    return () => stop.abort();
  });

  $effect(() => {
    let isCurrent = true;
    const title = `${name}, page ${page + 1}`;
    if (job?.files === 0) failure = 'There is nothing of this kind to print.';
    else {
      job?.file(page).then(
        ({ base64 }) =>
          isCurrent && (shown = { source: `data:image/svg+xml;base64,${base64}`, title }),
        (error) => isCurrent && (failure = messageOf(error)),
      );
    }
    return () => (isCurrent = false);
  });
</script>

<section aria-label="Preview" aria-busy={!job && !failure}>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class={['desk', { zoomed }]} tabindex={zoomed ? 0 : undefined}>
    {#if failure}
      <p role="alert">{withQuotes(failure)}</p>
    {:else if shown}
      <img src={shown.source} alt={shown.title} class={{ stale: !job }} />
    {/if}
  </div>
  {#if job?.warnings.length}
    <ul class="text-sm" aria-label="Warnings">
      {#each job.warnings as warning (warning)}<li>{warning}</li>{/each}
    </ul>
  {/if}
  <footer class="hstack">
    <IconButton
      icon={ChevronLeft}
      label="Previous page"
      data-repeats
      disabledReason={page > 0 ? null : 'This is the first page.'}
      onclick={() => (wanted = page - 1)}
    />
    <span class="numeric text-sm" role="status">
      {#if job?.files}Page {page + 1} of {job.files}{:else if !failure}Laying out…{/if}
    </span>
    <IconButton
      icon={ChevronRight}
      label="Next page"
      data-repeats
      disabledReason={job && page < job.files - 1 ? null : 'This is the last page.'}
      onclick={() => (wanted = page + 1)}
    />
    <IconButton
      icon={ZoomIn}
      label="Zoom"
      aria-pressed={zoomed}
      onclick={() => (zoomed = !zoomed)}
    />
  </footer>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-width: 0;
    background: var(--surface-sunken);
  }

  .desk {
    display: grid;
    flex: 1;
    grid-template: 100% / 100%;
    place-items: center;
    min-height: 0;
    padding: var(--space-4) var(--space-4) var(--space-1);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
    filter: drop-shadow(0 0.15rem 0.4rem rgb(0 0 0 / 0.35));
    transition: opacity var(--quick);
  }

  .zoomed {
    display: block;
    overflow: auto;
  }

  .zoomed img {
    width: 66rem;
    max-width: none;
    height: auto;
  }

  .stale {
    opacity: 0.35;
  }

  ul {
    max-height: 4.5rem;
    padding: var(--space-1) var(--space-4);
    overflow: auto;
    overflow-wrap: anywhere;
    color: var(--warning);
  }

  footer {
    justify-content: center;
    padding: var(--space-1);
  }

  span {
    min-width: 8rem;
    text-align: center;
  }
</style>
