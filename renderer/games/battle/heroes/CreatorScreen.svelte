<script lang="ts">
  import ArrowLeft from '@lucide/svelte/icons/arrow-left';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import { checkBuild, type Build, type ContentIndex } from '#shared/games/battle';
  import type { RosterHero } from '#shared/games/battle/contract';
  import { host } from '#renderer/transport';
  import { attempt, Button, confirm, navigate, Panel, Screen, Tabs, toast } from '#renderer/ui';
  import { HEROES, SETUP } from '../routes';
  import BackpackStep from './BackpackStep.svelte';
  import ClassStep from './ClassStep.svelte';
  import DraftCard from './DraftCard.svelte';
  import { blankBuild, draftOf, dropDraft, keepDraft, origin } from './drafts';
  import EquipmentStep from './EquipmentStep.svelte';
  import HeroStep from './HeroStep.svelte';
  import { showHero } from './RosterScreen.svelte';
  import { reasonsAt, STEPS, type Step } from './steps';
  import WeaponStep from './WeaponStep.svelte';

  interface Props {
    lookup: ContentIndex;
    roster: RosterHero[];
    /** The hero to edit. Without one a hero is created. */
    heroId?: string;
    /** Called with a hero who was created from the set-up screen. */
    onjoin: (hero: RosterHero) => void;
  }

  let { lookup, roster, heroId, onjoin }: Props = $props();
  const PAGES = {
    hero: HeroStep,
    class: ClassStep,
    weapon: WeaponStep,
    equipment: EquipmentStep,
    backpack: BackpackStep,
  };

  let step = $state.raw<Step>(STEPS[0]);
  let saving = false;

  const back = $derived(
    origin.value === 'setup' ? { label: 'Set-up', to: SETUP } : { label: 'Heroes', to: HEROES },
  );
  const edited = $derived(roster.find((hero) => hero.id === heroId));
  const build = $derived(draftOf(heroId) ?? edited?.build ?? blankBuild(lookup));
  const problems = $derived(checkBuild(lookup, build));
  const Page = $derived(PAGES[step.id]);
  const previous = $derived(STEPS[STEPS.indexOf(step) - 1]);
  const next = $derived(STEPS[STEPS.indexOf(step) + 1]);

  function change(changed: Partial<Build>): void {
    keepDraft(heroId, { ...build, ...changed });
  }

  async function discard(): Promise<void> {
    const body = edited
      ? 'The hero goes back to how it was last saved.'
      : 'Everything chosen so far is thrown away.';
    if (!(await confirm({ title: 'Start over?', body, action: 'Start over' }))) return;
    dropDraft(heroId);
    step = STEPS[0];
  }

  async function save(): Promise<void> {
    if (saving) return;
    saving = true;
    const call = () => host.call('heroes.save', { id: edited?.id, build });
    const saved = await attempt('save the hero', call);
    saving = false;
    if (!saved) return;
    dropDraft(heroId);
    toast(`“${saved.build.name}” is in your roster.`, 'success');
    if (origin.value === 'setup') onjoin(saved);
    showHero(saved.id);
    navigate(back.to);
  }
</script>

<Screen title={edited ? 'Edit hero' : 'Create a hero'} {back}>
  {#snippet actions()}
    <Button
      variant="ghost"
      disabledReason={draftOf(heroId) ? null : 'Nothing has been changed.'}
      onclick={discard}
    >
      <RotateCcw />Start over
    </Button>
  {/snippet}

  <div class="columns vstack gap-4">
    <Panel padding="0">
      <div class="steps">
        <Tabs label="Steps" tabs={STEPS} selected={step.id} onselect={(tab) => (step = tab)}>
          {#snippet children(tab)}
            {const open = $derived(reasonsAt(problems, ...tab.fields).length > 0)}
            <span class={['number', { open }]} aria-hidden="true">
              {open ? '!' : STEPS.indexOf(tab) + 1}
            </span>
            {tab.name}
          {/snippet}
        </Tabs>
        {#key step.id}
          <div class="page" role="tabpanel" aria-label={step.name}>
            <Page {lookup} {build} onchange={change} />
          </div>
        {/key}
        <footer class="hstack gap-2">
          <small class="text-xs">Your choices are kept as you go, even if you close the app.</small>
          {#if previous}
            <Button size="sm" variant="ghost" onclick={() => (step = previous)}>
              <ArrowLeft />Back
            </Button>
          {/if}
          <Button
            size="sm"
            disabledReason={next ? null : 'This is the last step.'}
            onclick={() => (step = next ?? step)}
          >
            Next<ArrowRight />
          </Button>
        </footer>
      </div>
    </Panel>
    <DraftCard {lookup} {build} reasons={problems.map(({ reason }) => reason)} onsave={save} />
  </div>
</Screen>

<style>
  .columns {
    grid-template: 100% / minmax(0, 1fr) 20.5rem;
    height: 100%;
  }

  .steps {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
  }

  .number {
    width: 1.45rem;
    border: 1px solid currentColor;
    border-radius: 50%;
    font: 700 var(--text-xs) / calc(1.45rem - 2px) var(--font-text);
    text-align: center;
  }

  .open {
    border-color: transparent;
    background: var(--warning);
    color: var(--surface);
  }

  .page {
    position: relative;
    padding: var(--space-4) var(--space-5);
    overflow: auto;
  }

  footer {
    padding: var(--space-2) var(--space-3) var(--space-2) var(--space-5);
    border-top: 1px solid var(--line);
  }

  small {
    flex: 1;
    color: var(--text-faint);
  }
</style>
