<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { clearOverride, stateName } from '#shared/games/battle/editing/monster';
  import { BEADS } from '#shared/games/battle';
  import { IconButton } from '#renderer/ui';
  import Bead from '../../art/Bead.svelte';
  import { placeOf } from '#renderer/workshop/fields';
  import { Section } from '#renderer/workshop/graph';
  import type { MonsterEditorState } from './state.svelte';

  let { editor }: { editor: MonsterEditorState } = $props();

  const { monster, phaseIndex: index } = $derived(editor);
  const overrides = $derived(
    Object.entries(monster.phases[index]?.transitions ?? {}).flatMap(([from, transitions]) =>
      BEADS.flatMap((bead) => {
        const to = transitions[bead];
        return to === undefined ? [] : { from, bead, to };
      }),
    ),
  );
</script>

{#if index > 0 || overrides.length > 0}
  <Section
    title="Changed transitions"
    note="A bead dragged in this phase leads there in this phase only, and wears a ring."
  >
    {#each overrides as { from, bead, to } (`${bead} ${from}`)}
      <div class="hstack" {...placeOf(['phases', index, 'transitions', from, bead])}>
        <span class="truncate" dir="auto">{stateName(monster, from)}</span>
        <Bead colour={bead} size="1.15rem" />
        <span class="to truncate">to <bdi>{stateName(monster, to)}</bdi></span>
        <IconButton
          icon={X}
          size="sm"
          label="Drop the {bead} override of {stateName(monster, from)}"
          onclick={() =>
            editor.edit(`the ${bead} transition`, (all) => clearOverride(all, index, from, bead))}
        />
      </div>
    {/each}
  </Section>
{/if}

<style>
  div {
    gap: 0.4rem;
    margin-block: -0.25rem;
  }

  .to {
    flex: 1;
  }
</style>
