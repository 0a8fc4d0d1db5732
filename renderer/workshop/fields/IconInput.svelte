<script lang="ts">
  import ImagePlus from '@lucide/svelte/icons/image-plus';
  import { pictureIcon, pictureOfIcon } from '#shared/kernel';
  import { Button, Dialog, Icon, iconNames, Portrait } from '#renderer/ui';
  import { addPicture, PICTURE_TYPES } from './pictures';

  interface Props {
    label: string;
    value: unknown;
    /** Offered first. */
    familiar?: string[];
    onchange: (icon: string | undefined) => void;
  }

  let { label, value, familiar = [], onchange }: Props = $props();
  const PAGE = 180;

  let open = $state(false);
  let query = $state('');
  let shown = $state(PAGE);
  let picker = $state<HTMLInputElement>();
  const icon = $derived(typeof value === 'string' ? value : undefined);
  const found = $derived.by(() => {
    const words = query.toLowerCase().split(/[\s-]+/);
    return [...new Set([...familiar, ...iconNames()])].filter((name) =>
      words.every((word) => name.includes(word)),
    );
  });

  function choose(chosen: string | undefined): void {
    open = false;
    onchange(chosen);
  }

  async function upload(): Promise<void> {
    const [file] = picker?.files ?? [];
    const hash = file && (await addPicture(file));
    if (hash) choose(pictureIcon(hash));
    else if (picker) picker.value = '';
  }

  function showMore({ currentTarget: list }: { currentTarget: HTMLElement }): void {
    if (list.scrollTop + 2 * list.clientHeight > list.scrollHeight) shown += PAGE;
  }
</script>

<button
  class="current hstack gap-2"
  aria-label="Change {label.toLowerCase()}"
  title="Choose an icon or a picture"
  onclick={() => (open = true)}
>
  <Portrait {icon} side="neutral" size="2.1rem" />
  <span>Change</span>
</button>

{#if open}
  <Dialog title="Choose an icon" width="44rem" onclose={() => (open = false)}>
    <input
      type="search"
      aria-label="Search the icons"
      placeholder="Search {iconNames().length} icons: sword, dragon, potion…"
      data-autofocus
      bind:value={query}
      oninput={() => (shown = PAGE)}
    />
    <div class="icons" onscroll={showMore}>
      {#each found.slice(0, shown) as name (name)}
        <button
          aria-label={pictureOfIcon(name) ? 'A picture of yours' : name}
          title={pictureOfIcon(name) ? undefined : name}
          aria-pressed={name === icon}
          onclick={() => choose(name)}
        >
          <Icon {name} size="2.2rem" />
        </button>
      {:else}
        <p class="muted">No icon has that in its name. Try another word, or use a picture.</p>
      {/each}
    </div>
    <input type="file" accept={PICTURE_TYPES} hidden bind:this={picker} onchange={upload} />
    {#snippet footer()}
      <Button variant="ghost" onclick={() => choose(undefined)}>No icon</Button>
      <Button onclick={() => picker?.click()}><ImagePlus />Use a picture…</Button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .current {
    border-radius: var(--radius-md);
    color: var(--accent);
    font-weight: 600;
  }

  .current:hover span {
    text-decoration: underline;
  }

  input {
    width: 100%;
  }

  .icons {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(3.1rem, 1fr));
    align-content: start;
    height: 22rem;
    margin-top: var(--space-3);
    overflow: hidden auto;
  }

  .icons button {
    display: grid;
    place-items: center;
    height: 3.1rem;
    border-radius: var(--radius-md);
    outline-offset: -2px;
  }

  .icons button:is(:hover, [aria-pressed='true']) {
    background: var(--accent-soft);
    color: var(--accent);
  }

  p {
    grid-column: 1 / -1;
  }
</style>
