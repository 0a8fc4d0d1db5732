<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack, type Component } from 'svelte';
  import { messageOf } from '#shared/kernel/words';
  import { host } from '#renderer/transport';
  import Button from './Button.svelte';
  import EmptyState from './EmptyState.svelte';
  import Loading from './Loading.svelte';

  /** Shows a component once its code has been loaded. */
  let { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } =
    $props();
  const loading = untrack(() => host.fetchCode(load));
</script>

{#await loading}
  <Loading />
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch error}
  <EmptyState icon="broken-pottery" title="This screen could not be loaded" text={messageOf(error)}>
    <Button variant="primary" onclick={() => location.reload()}>Try again</Button>
  </EmptyState>
{/await}
