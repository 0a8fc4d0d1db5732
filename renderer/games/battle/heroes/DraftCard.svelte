<script lang="ts">
  import { findGear, SLOTS, type Build, type ContentIndex } from '#shared/games/battle';
  import { Button, Icon, Panel, Portrait } from '#renderer/ui';
  import { classAndWeapon, classColour } from './stats';
  import HeroStats from './HeroStats.svelte';
  import Problems from '#renderer/ui/Problems.svelte';
  import { SLOT_TITLES } from '../content/labels';

  interface Props {
    lookup: ContentIndex;
    build: Build;
    /** Why it cannot be saved yet. */
    reasons: string[];
    onsave: () => void;
  }

  let { lookup, build, reasons, onsave }: Props = $props();
  const colour = $derived(classColour(lookup, build));
  const packed = $derived(build.gear.backpack.map((id) => findGear(lookup, id)));
</script>

<Panel aria-label="Your hero" padding="0">
  <div class="card" style:--glow={colour}>
    <div class="face vstack gap-3">
      <header>
        <Portrait icon={build.portrait} size="6.6rem" {colour} />
        <h2 class={{ unnamed: !build.name.trim() }}>{build.name.trim() || 'Unnamed'}</h2>
        <p class="eyebrow">{classAndWeapon(lookup, build)}</p>
      </header>
      <HeroStats {lookup} {build} columns={3} />
      <dl class="text-sm">
        {#each SLOTS as slot (slot)}
          {const gear = $derived(findGear(lookup, build.gear[slot]))}
          <dt class="muted">{SLOT_TITLES[slot]}</dt>
          <dd class="hstack gap-2">
            {#if gear}{gear.name}<Icon name={gear.icon} />{:else}<span>None</span>{/if}
          </dd>
        {/each}
        <dt class="muted">Backpack</dt>
        <dd class="hstack gap-2">
          {#each packed as gear, index (index)}
            <Icon name={gear?.icon} label={gear?.name} />
          {:else}
            <span>Empty</span>
          {/each}
        </dd>
      </dl>
    </div>
    <footer class="vstack gap-3">
      <div aria-live="polite"><Problems {reasons} gentle /></div>
      <Button variant="primary" size="lg" disabledReason={reasons[0]} onclick={onsave}>
        Save hero
      </Button>
    </footer>
  </div>
</Panel>

<style>
  .card {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    border-radius: var(--radius-lg);
    background: radial-gradient(
      14rem 11rem at 50% 3rem,
      color-mix(in srgb, var(--glow) 28%, transparent),
      transparent
    );
  }

  .face,
  footer {
    align-content: start;
    padding: var(--space-4);
  }

  .face {
    padding-bottom: 0;
    overflow: auto;
  }

  footer {
    padding-top: var(--space-2);
  }

  header {
    text-align: center;
  }

  h2 {
    margin: var(--space-2) 0 0.1rem;
    font-size: 1.4rem;
  }

  .unnamed,
  dd span {
    color: var(--text-faint);
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem var(--space-3);
  }

  dd {
    justify-content: end;
  }

  dd :global(svg) {
    color: var(--accent);
  }
</style>
