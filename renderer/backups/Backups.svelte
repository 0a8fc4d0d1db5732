<script lang="ts">
  import { untrack } from 'svelte';
  import { Deferred, onCommand } from '#renderer/ui';
  import { backUp, followRestores } from './backups';

  let isOpen = $state(false);

  $effect(() => onCommand('back-up', backUp));
  $effect(() => onCommand('restore', () => (isOpen = true)));
  $effect(() => untrack(followRestores));
</script>

{#if isOpen}
  <Deferred
    load={() => import('./BackupsDialog.svelte')}
    props={{ onclose: () => (isOpen = false) }}
  />
{/if}
