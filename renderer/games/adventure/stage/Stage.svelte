<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ENDING_TITLES } from '#shared/games/adventure';
  import ScenePicture from '../art/ScenePicture.svelte';
  import CheckDie from './CheckDie.svelte';
  import Console from './Console.svelte';
  import Foes from './Foes.svelte';
  import HeroTile from './HeroTile.svelte';
  import { SPOTLIGHTS } from './looks';
  import type { Playback } from './playback.svelte';
  import { entriesOf } from './transcript';

  /** The layout, 1000 by 600 units, shared by play and replay. */
  interface Props {
    playback: Playback;
    /** The hero to outline while it is nobody's turn. */
    featured?: string | null;
    threatened?: string[];
    aimable?: string[];
    /** A creature was clicked. */
    onpick?: (id: string) => void;
    /** The squares on either side of the heroes. */
    stats?: Snippet;
    pack?: Snippet;
    bar: Snippet;
    /** The column beside the picture. */
    children: Snippet;
  }

  let {
    playback,
    featured,
    threatened = [],
    aimable = [],
    onpick = () => {},
    stats,
    pack,
    bar,
    children,
  }: Props = $props();

  const { scene, heroes, monsters, active } = $derived(playback.stage);
  const cue = $derived(playback.cue?.event);
  const outlined = $derived(cue?.type === 'check' ? cue.actor.id : (active ?? featured));
  const last = $derived(playback.shown.at(-1));
  const ending = $derived(last?.type === 'ended' ? last.ending : null);
  const jolted = $derived(
    cue?.type === 'blow' && cue.result === 'critical' && playback.cue?.landed,
  );
  const place = $derived(`${scene.id} ${monsters.length}`);

  /** Where the screen scrolls, as on a phone, each new place and fight begins at the top. */
  function showPicture(screen: HTMLElement): void {
    void place;
    screen.scrollTop = 0;
  }
</script>

<div class="room" data-theme="dark">
  <main aria-busy={playback.busy} {@attach showPicture}>
    {@render bar()}
    <div class="view">
      <div class={['frame', ending, { jolted }]}>
        <ScenePicture
          image={scene.image}
          figure={monsters.length > 0 ? null : scene.figure}
          occupied={monsters.length > 0 || ending === 'failure'}
          label={scene.title}
        >
          <Foes {playback} {aimable} {onpick} />
          {#if cue?.type === 'check'}<CheckDie check={cue} />{/if}
          {#if cue?.type === 'blow'}<span class="attack-name">
              {cue.actor.name}: {cue.attack}
            </span>{/if}
        </ScenePicture>
        {#if ending}<h2>{ENDING_TITLES[ending]}</h2>{/if}
      </div>
      <div class="strip">
        <div class="square">{@render stats?.()}</div>
        <div class="party" role="group" aria-label="The party">
          {#each heroes as hero, index (hero.id)}
            <HeroTile
              {hero}
              pose={playback.poseOf(hero)}
              callout={playback.calloutOn(hero)}
              spotlight={SPOTLIGHTS[index]}
              active={hero.id === outlined}
              threatened={threatened.includes(hero.id)}
              aimable={aimable.includes(hero.id)}
              onclick={() => onpick(hero.id)}
            />
          {/each}
        </div>
        <div class="square">{@render pack?.()}</div>
      </div>
      <Console entries={entriesOf(playback.shown)} />
    </div>
    <div class="side">{@render children()}</div>
  </main>
</div>

<style>
  /* Black and white under either theme, down to the shared buttons and dialogs in it. */
  div.room {
    --surface: #000;
    --surface-raised: #0c0c0e;
    --surface-sunken: #000;
    --line: #3a3a40;
    --line-strong: #9a9aa2;
    --text: #fff;
    --text-muted: #bdbdc4;
    --accent: #fff;
    --accent-soft: #ffffff1c;
    --brass-dark: #fff;
    --brass-sheen: #fff;
    --on-brass: #000;
    --radius-md: 0;
    --radius-lg: 0;
    display: grid;
    place-items: center;
    height: 100%;
    background: #000;
    color: var(--text);
    container: stage / size;
  }

  main {
    --unit: min(100cqw / 1016, 100cqh / 616);
    --console: calc(100 * var(--unit));
    --frame: max(1px, calc(1.4 * var(--unit))) solid #fff;
    display: grid;
    grid-template:
      'view bar' auto
      'view side' minmax(0, 1fr) / calc(600 * var(--unit)) minmax(0, 1fr);
    column-gap: calc(18 * var(--unit));
    width: min(100cqw - 16 * var(--unit), 1120 * var(--unit));
    height: calc(600 * var(--unit));
    font-size: max(12px, 13.5 * var(--unit));
  }

  .view {
    position: relative;
    grid-area: view;
    padding-bottom: var(--console);
  }

  .frame {
    position: relative;
  }

  .frame::after {
    content: '';
    position: absolute;
    inset: 0;
    border: var(--frame);
    pointer-events: none;
  }

  .jolted {
    animation: jolt 260ms;
  }

  .failure > :global(.picture) {
    filter: grayscale(0.85) brightness(0.7);
  }

  .attack-name {
    position: absolute;
    bottom: 0;
    left: 50%;
    padding: 0.3em 1em;
    background: #000;
    font-family: var(--font-display);
    font-weight: 700;
    white-space: nowrap;
    translate: -50% 0;
  }

  h2 {
    position: absolute;
    inset: 11% 0 auto;
    padding: 0.3em;
    border-block: var(--frame);
    background: #000000d9;
    font-size: calc(44 * var(--unit));
    text-align: center;
    animation: unveil 900ms var(--ease);
  }

  .strip {
    display: grid;
    grid-template: calc(100 * var(--unit)) / 1fr 4fr 1fr;
  }

  .square {
    display: grid;
    grid-template: 100% / 100%;
    min-width: 0;
    border-inline: var(--frame);
  }

  .party {
    display: grid;
    grid-auto-columns: 25%;
    grid-auto-flow: column;
    justify-content: center;
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: 0.6em;
    min-width: 0;
  }

  /* On a phone held upright, the story and its buttons come straight after the picture. */
  @container stage (aspect-ratio < 1) {
    main {
      --unit: calc(100cqw / 616);
      grid-template:
        'bar bar' max-content
        'picture picture' max-content
        'party party' calc(150 * var(--unit))
        'side side' max-content
        'stats pack' 6.5em
        'console console' max-content / 1fr 1fr;
      column-gap: 0;
      width: 100cqw;
      height: 100cqh;
      padding: 0 calc(8 * var(--unit)) calc(8 * var(--unit));
      overflow-y: auto;
      font-size: max(14px, 15 * var(--unit));
    }

    .view,
    .strip {
      display: contents;
    }

    .frame {
      grid-area: picture;
    }

    .party {
      grid-area: party;
    }

    .square {
      border-top: var(--frame);
    }

    .side {
      padding: 0.6em 0;
    }
  }

  @keyframes jolt {
    25% {
      translate: -0.4em 0.2em;
    }
    65% {
      translate: 0.3em -0.15em;
    }
  }

  @keyframes unveil {
    from {
      clip-path: inset(0 50%);
    }
  }
</style>
