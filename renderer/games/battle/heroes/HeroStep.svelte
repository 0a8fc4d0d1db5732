<script lang="ts">
  import { checkBuild } from '#shared/games/battle';
  import { capitalised } from '#shared/kernel';
  import { Choice, confirm, Portrait } from '#renderer/ui';
  import { classAndWeapon, classColour } from './stats';
  import CardGroup from '../cards/CardGroup.svelte';
  import PointBuy from './PointBuy.svelte';
  import { reasonsAt, type StepProps } from './steps';
  import { PORTRAITS } from '../content/labels';

  let { lookup, build, onchange }: StepProps = $props();
  /** An empty name is not flagged until the field has been visited. */
  let visited = $state(false);

  const nameReasons = $derived(
    visited || build.name !== '' ? reasonsAt(checkBuild(lookup, build), 'name') : [],
  );
  /** A portrait that is not in the list replaces the first one. */
  const portraits = $derived(
    !build.portrait || PORTRAITS.includes(build.portrait)
      ? PORTRAITS
      : PORTRAITS.with(0, build.portrait),
  );

  async function adopt(select: HTMLSelectElement): Promise<void> {
    const model = lookup.heroes.find(select.value);
    select.value = '';
    if (!model) return;
    const body = `The portrait, attributes, class and gear will be those of ${model.name}. Your hero keeps their own name.`;
    const question = { title: 'Start from this build?', body, action: 'Use this build' };
    if (!(await confirm({ ...question, tone: 'primary' }))) return;
    const { portrait, attributes, gear } = model;
    onchange({ portrait, attributes, gear, class: model.class });
  }
</script>

<div class="top vstack gap-4">
  <CardGroup title="Name" reasons={nameReasons}>
    <input
      type="text"
      aria-label="Name"
      aria-invalid={nameReasons.length > 0}
      dir="auto"
      maxlength="200"
      placeholder="What are they called?"
      spellcheck="false"
      value={build.name}
      oninput={(event) => onchange({ name: event.currentTarget.value })}
      onblur={() => queueMicrotask(() => (visited = true))}
    />
  </CardGroup>
  <select
    aria-label="Start from a ready-made build"
    onchange={(event) => adopt(event.currentTarget)}
  >
    <option value="">Start from a ready-made build…</option>
    {#each lookup.heroes.all as hero (hero.id)}
      <option value={hero.id}>{hero.name} ({classAndWeapon(lookup, hero)})</option>
    {/each}
  </select>
</div>

<CardGroup title="Portrait">
  <div class="portraits">
    {#each portraits as portrait (portrait)}
      <Choice
        group="portrait"
        look="row"
        label={capitalised(portrait.replaceAll('-', ' '))}
        checked={portrait === build.portrait}
        onchoose={() => onchange({ portrait })}
      >
        <Portrait
          icon={portrait}
          size="6cqw"
          colour={portrait === build.portrait ? classColour(lookup, build) : '#4a5568'}
        />
      </Choice>
    {/each}
  </div>
</CardGroup>

<PointBuy {lookup} {build} {onchange} />

<style>
  .top {
    grid-template-columns: minmax(0, 1fr) 18rem;
    align-items: end;
  }

  input,
  select {
    height: 2.7rem;
  }

  input {
    font-size: var(--text-lg);
    font-weight: 600;
  }

  ::placeholder {
    font-weight: 400;
  }

  select {
    font-size: 0.93rem;
  }

  .portraits {
    --choice-padding: 0.22rem 0;
    display: grid;
    container-type: inline-size;
    grid-template-columns: repeat(12, 1fr);
    text-align: center;
  }
</style>
