<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down';
  import ArrowUp from '@lucide/svelte/icons/arrow-up';
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { isError, type Path } from '#shared/content/editing';
  import { levelsAlong, moved, type Spot } from '#shared/games/battle/editing/campaign';
  import {
    campaignBattleSchema,
    chapterSchema,
    type Campaign,
    type ContentIndex,
  } from '#shared/games/battle';
  import { campaignBattles } from '#shared/games/battle/campaign';
  import { bossPortraitOf } from '../../board/goals';
  import { Button, Choice, Panel, Portrait } from '#renderer/ui';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';

  interface Props {
    session: EditorSession<Campaign>;
    lookup: ContentIndex;
    spot: Spot | null;
    onpick: (spot: Spot | null) => void;
  }

  let { session, lookup, spot, onpick }: Props = $props();

  const campaign = $derived(session.value);
  const legs = $derived(campaignBattles(lookup, campaign));
  const levels = $derived(levelsAlong(lookup, campaign));
  const noun = $derived(spot?.battle === undefined ? 'chapter' : 'battle');
  const whyNoSelection = $derived(spot ? null : 'Pick a chapter or a battle first.');

  const tools = $derived([
    {
      label: 'Move earlier',
      icon: ArrowUp,
      disabledReason: whyNotMove(-1),
      onclick: () => move(-1),
    },
    { label: 'Move later', icon: ArrowDown, disabledReason: whyNotMove(1), onclick: () => move(1) },
    { label: `Remove the ${noun}`, icon: Trash, disabledReason: whyNoSelection, onclick: remove },
  ]);

  function pathOf({ chapter, battle }: Spot): Path {
    return battle === undefined ? ['chapters', chapter] : ['chapters', chapter, 'battles', battle];
  }

  function addChapter(): void {
    const chapter = campaign.chapters.length;
    const added = chapterSchema.parse({ name: `Chapter ${chapter + 1}` });
    session.set(['chapters'], [...campaign.chapters, added], { label: 'adding a chapter' });
    onpick({ chapter });
  }

  /** Adds the first unused scenario, with the rewards of the last battle. */
  function addBattle(): void {
    const chapter = spot?.chapter ?? campaign.chapters.length - 1;
    const { battles } = campaign.chapters[chapter]!;
    const unused = lookup.scenarios.all.find(({ id }) =>
      legs.every((leg) => leg.battle.scenario !== id),
    );
    const blank = campaignBattleSchema.parse({ scenario: unused?.id ?? lookup.rules.quick_battle });
    const { xp, gold } = legs.at(-1)?.battle ?? blank;
    session.set(['chapters', chapter, 'battles'], [...battles, { ...blank, xp, gold }], {
      label: 'adding a battle',
    });
    onpick({ chapter, battle: battles.length });
  }

  function whyNotMove(by: -1 | 1): string | null {
    if (!spot) return whyNoSelection;
    return moved(campaign, spot, by) ? null : `This ${noun} is the ${by < 0 ? 'first' : 'last'}.`;
  }

  function move(by: -1 | 1): void {
    const result = spot && moved(campaign, spot, by);
    if (!result) return;
    session.edit(`moving the ${noun}`, result.campaign);
    onpick(result.to);
  }

  function remove(): void {
    if (spot) session.set(pathOf(spot), undefined, { label: `removing the ${noun}` });
  }
</script>

{#snippet alarm(at: Spot)}
  {#if session.diagnosticsAt(pathOf(at)).some(isError)}<span
      class="alarm"
      role="img"
      aria-label="Has errors"
    >
      <TriangleAlert />
    </span>{/if}
{/snippet}

<div class="outline vstack gap-2">
  <Panel title="Outline" padding="var(--space-2)" scroll>
    {#snippet actions()}
      {#each tools as { icon: Glyph, ...tool } (Glyph)}
        <Button variant="ghost" size="sm" {...tool}><Glyph /></Button>
      {/each}
    {/snippet}
    <div class="rows vstack-fit" role="radiogroup" aria-label="Outline">
      <Choice
        group="outline"
        look="row"
        label="The campaign"
        checked={!spot}
        onchoose={() => onpick(null)}
      >
        <span class="row">
          <Portrait icon={campaign.icon} side="neutral" size="2rem" /><b class="truncate">
            {campaign.name}
          </b>
        </span>
      </Choice>
      {#each campaign.chapters as { name }, chapter (chapter)}
        <Choice
          group="outline"
          look="row"
          revealed
          label={name}
          checked={spot?.chapter === chapter && spot.battle === undefined}
          onchoose={() => onpick({ chapter })}
        >
          <span class="row">
            <span class="eyebrow truncate">{chapter + 1} · {name}</span>{@render alarm({ chapter })}
          </span>
        </Choice>
        {#each legs.filter(({ chapterIndex }) => chapterIndex === chapter) as leg (leg.index)}
          {const at = $derived({ chapter, battle: leg.battleIndex })}
          <Choice
            group="outline"
            look="row"
            revealed
            label={leg.name}
            checked={spot?.chapter === chapter && spot.battle === at.battle}
            onchoose={() => onpick(at)}
          >
            <span class="row battle">
              <Portrait {...bossPortraitOf(lookup, leg)} side="monster" size="2rem" />
              <span class="words text-sm">
                <span class="truncate">{leg.index + 1}. {leg.name}</span>
                <small class="muted numeric text-xs">
                  Level {levels[leg.index]} · {leg.battle.xp} XP · {leg.battle.gold} gold
                </small>
              </span>
              {@render alarm(at)}
            </span>
          </Choice>
        {/each}
      {/each}
    </div>
  </Panel>
  <footer class="vstack gap-2">
    <Button onclick={addChapter}><Plus />Add chapter</Button>
    <Button
      disabledReason={campaign.chapters.length === 0 ? 'Add a chapter first.' : null}
      onclick={addBattle}
    >
      <Plus />Add battle
    </Button>
  </footer>
</div>

<style>
  .outline {
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
  }
  .rows {
    --choice-padding: var(--space-1) var(--space-2);
  }
  .row {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .battle {
    padding-left: var(--space-2);
  }
  .words {
    display: grid;
    flex: 1;
    line-height: 1.2;
  }

  b {
    font-family: var(--font-display);
  }
  .alarm {
    display: flex;
    margin-left: auto;
    color: var(--danger);
  }
  footer {
    grid-template-columns: 1fr 1fr;
  }
</style>
