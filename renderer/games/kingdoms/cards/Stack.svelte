<script lang="ts">
  import { FACE_DOWN, type ContentIndex } from '#shared/games/kingdoms';
  import { Tooltip } from '#renderer/ui';
  import { accessibleText, faceOf } from './looks';
  import CardFace from './CardFace.svelte';

  /** Copies of one card, as wide as its parent. Pointing at it shows it large enough to read. */
  interface Props {
    rules: ContentIndex;
    id: string;
    /** Without it, one card is shown with no count. */
    count?: number;
    /** Replaces the default accessible name. A clickable stack says here what a click does. */
    label?: string;
    onclick?: () => void;
    /** Each of several quick clicks counts. */
    repeats?: boolean;
  }

  let { rules, id, count, label, onclick, repeats }: Props = $props();
  const textId = $props.id();
  const card = $derived(id === FACE_DOWN ? null : rules.card(id));
  const text = $derived(card ? accessibleText(rules, card) : '');
  const name = $derived(label ?? `${card?.name}${count === undefined ? '' : `, ${count}`}`);
  const depth = $derived(Math.min(3, Math.ceil(Math.log2(Math.max(1, count ?? 1)))));

  /** After a click the enlarged card is hidden, so that it does not cover the result. */
  let isUsed = $state(false);

  function use(): void {
    isUsed = true;
    onclick?.();
  }
</script>

{#snippet pile()}
  {#each { length: depth }, at (at)}<span class="under" style:--depth={depth - at}></span>{/each}
  <span class={['top', { empty: count === 0 }]}><CardFace figure={faceOf(rules, id)} /></span>
  {#if count !== undefined}{#key count}<span class="count numeric">{count}</span>{/key}{/if}
{/snippet}

{#snippet enlarged()}
  <span class="visually-hidden">{card?.name}. {text}</span>
  <span class="enlarged"><CardFace figure={faceOf(rules, id)} /></span>
{/snippet}

<Tooltip content={card && !isUsed ? enlarged : undefined}>
  {#if onclick}
    <button
      class="stack"
      aria-label={name}
      aria-describedby={textId}
      data-card={id}
      data-repeats={repeats ? true : undefined}
      onclick={use}
      onpointerenter={() => (isUsed = false)}
      onfocus={() => (isUsed = false)}
    >
      {@render pile()}
    </button>
    <span id={textId} hidden>{text}</span>
  {:else}
    <span class="stack" role="img" aria-label="{name}. {text}">{@render pile()}</span>
  {/if}
</Tooltip>

<style>
  .stack {
    position: relative;
    display: block;
    width: 100%;
    border-radius: 5% / 3.6%;
  }
  .top {
    position: relative;
    display: block;
    transition:
      translate var(--quick) var(--ease),
      opacity var(--quick);
  }
  button:focus-visible .top {
    translate: 0 -3%;
  }
  @media (hover: hover) {
    button:hover .top {
      translate: 0 -3%;
    }
  }
  .empty {
    opacity: 0.3;
    filter: grayscale(0.7);
  }
  .under {
    position: absolute;
    inset: 0;
    border: 1px solid var(--brass-dark);
    border-radius: inherit;
    background: #2c1b20;
    box-shadow: var(--shadow-sm);
    translate: calc(var(--depth) * 1.7%) calc(var(--depth) * 1.2%);
  }
  .count {
    position: absolute;
    bottom: -0.45rem;
    left: -0.3rem;
    min-width: 1.75rem;
    padding: 0 0.3rem;
    border: 1px solid var(--brass-dark);
    border-radius: var(--radius-round);
    background: var(--brass-sheen);
    box-shadow: var(--shadow-sm);
    color: var(--on-brass);
    font-weight: 750;
    line-height: 1.65rem;
    text-align: center;
    animation: pop var(--gentle) var(--ease);
  }
  .enlarged {
    display: block;
    width: 14rem;
    margin: var(--space-1) 0;
  }
  @keyframes pop {
    from {
      scale: 1.6;
    }
  }
</style>
