<script lang="ts">
  import { withItems } from '../../../shared/editing';
  import { trialOf } from '../../../shared/editing/kingdoms/trial';
  import type { KingdomsContent } from '../../../shared/games/kingdoms';
  import LivePanel from '../../balance/LivePanel.svelte';
  import type { EditorSession } from '../../editors/frame/session.svelte';
  import { Panel } from '../../ui';

  /** The balance of a game that the draft takes part in, whether or not a ruleset names it. */
  let { session }: { session: EditorSession } = $props();
  const content = $derived(session.sound?.content as KingdomsContent | undefined);
  const trial = $derived(content && session.sound && trialOf(content, session.sound.item));
</script>

<Panel title="Balance" scroll>
  {#if content && trial}
    <LivePanel
      game={session.ref.game}
      content={withItems(content, trial.items)}
      picks={{ ruleset: trial.setup.ruleset }}
    />
    <p class="muted">{trial.note}</p>
  {:else}
    <p class="muted">The bots play the draft once it has no errors.</p>
  {/if}
</Panel>

<style>
  p {
    margin-top: var(--space-2);
    font-size: var(--text-sm);
    overflow-wrap: anywhere;
  }
</style>
