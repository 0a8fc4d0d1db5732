<script lang="ts" generics="Props extends Record<string, unknown>">
  import { untrack } from 'svelte';
  import { messageOf } from '#shared/kernel/words';
  import { host } from '#renderer/transport';
  import type { Lazy } from './lazy';
  import RetryState from './RetryState.svelte';
  import Loading from './Loading.svelte';

  /** Shows a component once its code has been loaded. */
  let { load, props }: { load: Lazy<Props>; props: Props } = $props();
  const loading = untrack(() => host.fetchCode(load));
</script>

{#await loading}
  <Loading />
{:then { default: Loaded }}
  <Loaded {...props} />
{:catch error}
  <RetryState
    title="This screen could not be loaded"
    text={messageOf(error)}
    onretry={() => location.reload()}
  />
{/await}
