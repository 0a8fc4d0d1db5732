<script lang="ts">
  import { description, license, version } from '../../package.json';
  import emblem from '../../resources/icon.svg';
  import { Dialog } from '../ui';

  let { onclose }: { onclose: () => void } = $props();

  const CREDITS = [
    {
      part: 'Art',
      credit:
        'Icons by Lorc, Delapouite and the other artists of game-icons.net, recoloured, under CC BY 3.0 (creativecommons.org/licenses/by/3.0).',
    },
    {
      part: 'Type',
      credit:
        'Cinzel by Natanael Gama, Alegreya Sans by Juan Pablo del Peral and Inter by Rasmus Andersson, under the SIL Open Font License.',
    },
    { part: 'Glyphs', credit: 'Lucide, under the ISC licence.' },
    { part: 'Made with', credit: 'Electron, Svelte, Konva and SQLite.' },
  ];
</script>

<Dialog title="About" width="36rem" {onclose}>
  <div class="name">
    <img src={emblem} alt="" />
    <div>
      <h3>Beadwheel</h3>
      <p class="muted">Version {version} · {license} licence</p>
    </div>
  </div>
  <p>{description} It never contacts the internet.</p>
  <dl>
    {#each CREDITS as { part, credit } (part)}
      <dt class="eyebrow">{part}</dt>
      <dd>{credit}</dd>
    {/each}
  </dl>
</Dialog>

<style>
  .name {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    margin-bottom: var(--space-4);
  }

  img {
    width: 5.5rem;
    height: 5.5rem;
  }

  h3 {
    font-size: var(--text-2xl);
  }

  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    align-items: baseline;
    gap: var(--space-3) var(--space-4);
    margin-top: var(--space-4);
    padding-top: var(--space-4);
    border-top: 1px solid var(--line);
    font-size: var(--text-sm);
    user-select: text;
  }
</style>
