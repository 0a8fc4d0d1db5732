<script lang="ts">
  import Save from '@lucide/svelte/icons/save';
  import type { AdventureTypes } from '#shared/games/adventure';
  import NameDialog from '#renderer/ui/NameDialog.svelte';
  import type { MatchSession } from '#renderer/match';
  import { attempt, IconButton, onCommand, toast } from '#renderer/ui';

  /** Play is saved as it goes. This keeps a named copy to come back to. */
  let { session }: { session: MatchSession<AdventureTypes> } = $props();
  let naming = $state(false);

  $effect(() => onCommand('save', () => (naming = true)));

  async function keep(name: string): Promise<unknown> {
    const kept = await attempt('keep the save', () => session.copy(name, true));
    if (kept) toast(`Saved as “${name}”. Load it from the adventure’s start screen.`, 'success');
    return kept;
  }
</script>

<IconButton icon={Save} label="Save as" onclick={() => (naming = true)} />

{#if naming}
  <NameDialog
    title="Save as"
    action="Save"
    first={session.view.scene.title}
    onname={keep}
    onclose={() => (naming = false)}
  />
{/if}
