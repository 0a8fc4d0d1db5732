<script lang="ts">
  import { z } from 'zod';
  import { listOf } from '#shared/content/editing';
  import { Remembered } from '#renderer/ui';
  import { followContent } from '#renderer/ui/current-content.svelte';
  import LabelledSelect from './LabelledSelect.svelte';

  /** Create it anew for another game. A remembered style that has been deleted is none. */
  let { game, onchange }: { game: string; onchange: (style: string | undefined) => void } =
    $props();
  // svelte-ignore state_referenced_locally
  const [content, remembered] = [
    followContent(game),
    new Remembered(`print.style.${game}`, z.string(), ''),
  ];
  const styles = $derived(listOf(content.value ?? {}, 'styles'));
  const style = $derived(styles.find(({ id }) => id === remembered.value)?.id);

  $effect(() => onchange(style));
</script>

{#if styles.length > 0}
  <LabelledSelect
    label="Card style"
    options={[{ id: '', name: 'The game’s own' }, ...styles]}
    value={style ?? ''}
    onchange={(id) => (remembered.value = id)}
  />
{/if}
