<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import type { TriedValue } from '#shared/simulation';
  import { Button } from '#renderer/ui';
  import { applyValues } from './applying.svelte';
  import type { BalanceSession } from './session.svelte';

  type Props = ComponentProps<typeof Button> & {
    session: BalanceSession;
    /** The values to save; by default those under What if. */
    changes?: () => TriedValue[];
  };

  let { session, changes, children, ...rest }: Props = $props();
  const others = $derived(
    session.changes.length > (changes ? 0 : 1) ? ', with all the values under What if' : '',
  );
</script>

<Button
  size="sm"
  tooltip="Save to your library{others}. You can undo it."
  onclick={() => applyValues(session, changes?.() ?? session.changes)}
  {...rest}
>
  {#if children}{@render children()}{:else}Apply{/if}
</Button>
