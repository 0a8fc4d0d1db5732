<script lang="ts">
  import { Versions } from '#renderer/ui/versions.svelte';
  import LabelledSelect from './LabelledSelect.svelte';

  /** Create it anew for another game. */
  let { game, since = $bindable() }: { game: string; since: string } = $props();
  // svelte-ignore state_referenced_locally
  const versions = new Versions(game);
  const options = $derived((versions.all ?? []).map(({ name }) => ({ id: name, name })));
</script>

<div>
  {#if options.length > 0}
    <LabelledSelect
      label="Only what has changed since"
      options={[{ id: '', name: 'No version: print it all' }, ...options]}
      value={since}
      onchange={(name) => (since = name)}
    />
  {:else}
    <p class="text-xs muted">
      Name a version in the Workshop’s History, and later you can print only what has changed since.
    </p>
  {/if}
</div>

<style>
  div {
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
