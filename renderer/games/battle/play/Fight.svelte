<script lang="ts">
  import { onMount, tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { z } from 'zod';
  import { bossOf, creatureById, describeGoal, type ActionOption } from '#shared/games/battle';
  import type { BattleTypes, ContentIndex } from '#shared/games/battle';
  import type { MatchSession } from '#renderer/match';
  import type Board from '#renderer/board/Board.svelte';
  import type { Camera } from '#renderer/board/camera';
  import { Button, confirm, hotkeyOf, settings, skipOnInput } from '#renderer/ui';
  import { MatchMemory } from '#renderer/match/match-memory.svelte';
  import { onUndo } from '#renderer/match/undo';
  import ActionBar from './controls/ActionBar.svelte';
  import AddOnBar from './controls/AddOnBar.svelte';
  import KeepPrompt from './controls/KeepPrompt.svelte';
  import OfferPrompt from './controls/OfferPrompt.svelte';
  import EndButtons from './controls/EndButtons.svelte';
  import EndDialog from './controls/EndDialog.svelte';
  import HintCard, { HINTS } from './controls/HintCard.svelte';
  import { ACTION_KEYS, barOptions } from './input/choices';
  import InventoryDialog from './controls/InventoryDialog.svelte';
  import ReactionPrompt from './controls/ReactionPrompt.svelte';
  import PreviewBar from './controls/PreviewBar.svelte';
  import TeachingCard from './controls/TeachingCard.svelte';
  import { runAutopilot } from './input/autopilot.svelte';
  import { InputController } from './input/controller.svelte';
  import { FightSession } from './session.svelte';
  import BattleLayout from './layout/BattleLayout.svelte';

  let { match, lookup }: { match: MatchSession<BattleTypes>; lookup: ContentIndex } = $props();

  const session = untrack(() => new FightSession(match, lookup));
  const controller = new InputController(session);
  const { playback } = session;

  let board = $state<ReturnType<typeof Board>>();
  /** On a small screen the reaction prompt replaces the action bar. */
  const smallScreen = new MediaQuery('(width < 1200px), (height < 480px)');
  let inventoryOpen = $state(false);
  const lessons = session.match.header.setup.quest?.lessons ?? [];
  const lessonsRead = new MatchMemory('lessons-read', session.match.id, z.int(), 0);
  const lesson = $derived(lessons[lessonsRead.value]);
  const over = $derived(session.match.outcome !== null && session.settled);
  let resultsOpen = $derived(over);
  const acting = $derived(controller.choices?.question ? null : controller.choices);
  const hint = $derived(
    over || lessons.length > 0
      ? undefined
      : HINTS.find(({ id }) => !settings.dismissedHints.includes(id)),
  );

  // The end statistics need the whole history.
  $effect(() => {
    if (over && session.match.earlier > 0) void session.match.showEarlier();
  });
  runAutopilot(session);
  onMount(() => session.follow());
  onMount(() => {
    if (session.match.length > 1) return;
    const { title, goal } = playback.view;
    const { name, icon } = bossOf(playback.view);
    playback.announce({
      eyebrow: describeGoal(lookup, goal, name).replace(/\.$/, ''),
      title,
      icon,
    });
  });
  onMount(() => skipOnInput(playback));
  onMount(() => onUndo(undo));

  async function undo(): Promise<void> {
    playback.skip();
    const { outcome, summary } = session.match;
    // The host refuses to undo a finished campaign battle, so no confirmation is needed.
    if (session.settled) await session.match.undo(outcome !== null && !summary.parent);
  }

  async function concede(): Promise<void> {
    const body = 'The fight ends as a defeat. To go on with it later, just leave: it is saved.';
    const sure = await confirm({ title: 'Concede this fight?', body, action: 'Concede' });
    const seat = session.match.myPrompts[0]?.seat ?? session.match.seats[0];
    if (sure && seat) await session.match.play(seat, { type: 'concede' });
  }

  function pick(option: ActionOption, seen: boolean): void {
    controller.pick(option, seen);
    if (!seen && controller.armed === option) aimAtFirst();
  }

  /** Puts the cursor on the first legal target, so that Enter confirms. */
  function aimAtFirst(): void {
    const { armed, addOns } = controller;
    if (!armed || !acting) return;
    const target = addOns.part?.target ?? acting.aims(armed).find((aim) => aim.target)?.target;
    if (target) controller.point(creatureById(acting.view, target).at);
    board?.focus();
  }

  /** An item that can be used in only one way needs no aiming. */
  async function useItem(option: ActionOption): Promise<void> {
    inventoryOpen = false;
    // The dialog hands the focus back as it closes.
    await tick();
    controller.cancel();
    const [only, another] = acting?.aims(option) ?? [];
    if (only && !another) controller.send(only);
    else pick(option, false);
  }

  function advise(): void {
    controller.advise();
    board?.focus();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (board?.steer(event)) return;
    const key = hotkeyOf(event);
    const option = key && barOptions(acting?.options ?? [])[ACTION_KEYS.indexOf(key)];
    if (option) pick(option, false);
    else if (key === 'ESCAPE') controller.cancel();
    else if (key === 'H') advise();
    else if (key === 'Z') void undo();
    else if (key === 'I' && acting) inventoryOpen = true;
    else if (
      key === 'ENTER' &&
      (controller.armed || controller.advised) &&
      !(event.target instanceof HTMLButtonElement)
    )
      controller.confirm();
  }
</script>

<svelte:window {onkeydown} />

{#snippet reaction(camera?: Camera)}
  {#if controller.choices?.reaction}
    <ReactionPrompt
      {controller}
      choices={controller.choices}
      {camera}
      onstep={() => board?.focus()}
    />
  {:else if controller.choices?.question}
    {const Prompt = $derived(controller.choices.question === 'keep' ? KeepPrompt : OfferPrompt)}
    {#key controller.choices}<Prompt {controller} choices={controller.choices} {camera} />{/key}
  {/if}
{/snippet}

<BattleLayout
  bind:board
  {lookup}
  {playback}
  {controller}
  {match}
  spotlight={over ? undefined : (hint ?? lesson)?.part}
  prompt={smallScreen.current ? undefined : reaction}
  oninventory={() => (inventoryOpen = acting !== null)}
>
  {#snippet previewBar()}<PreviewBar {controller} onhint={advise} /><AddOnBar
      {controller}
      onkey={() => controller.plan || aimAtFirst()}
    />{/snippet}
  {#snippet aside()}
    {#if hint}
      <HintCard {hint} />
    {:else if lesson && !over}
      <TeachingCard
        label="Lesson"
        card={lesson}
        number={lessonsRead.value + 1}
        count={lessons.length}
      >
        {#if lessonsRead.value > 0}<Button
            size="sm"
            variant="ghost"
            onclick={() => lessonsRead.value--}
          >
            Back
          </Button>{/if}
        <Button size="sm" variant="primary" onclick={() => lessonsRead.value++}>Got it</Button>
      </TeachingCard>
    {/if}
  {/snippet}
  {#snippet dock()}
    {#if over}
      <div class="over hstack gap-2">
        <Button onclick={() => (resultsOpen = true)}>Statistics</Button>
        {#if !resultsOpen}<EndButtons {session} />{/if}
      </div>
    {:else}
      <ActionBar
        {controller}
        instead={smallScreen.current && controller.choices?.question ? reaction : undefined}
        onpick={pick}
        oninventory={() => (inventoryOpen = true)}
        onundo={undo}
        onconcede={concede}
      />
    {/if}
  {/snippet}
</BattleLayout>

{#if inventoryOpen && acting}
  <InventoryDialog choices={acting} onclose={() => (inventoryOpen = false)} onpick={useItem} />
{/if}
{#if resultsOpen && session.match.earlier === 0}<EndDialog
    {session}
    onclose={() => (resultsOpen = false)}
  />{/if}

<style>
  .over {
    justify-content: center;
    height: 5.3rem;
  }
</style>
