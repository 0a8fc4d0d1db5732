<script lang="ts">
  import { description, license, version } from '../../package.json';
  import emblem from '../../resources/icon.svg';
  import { Button, Dialog, openCredits } from '#renderer/ui';

  let { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="About" width="36rem" {onclose}>
  <div class="name hstack gap-4">
    <img src={emblem} alt="" />
    <div>
      <h3>Beadwheel</h3>
      <p class="muted">Version {version} · {license} licence</p>
    </div>
  </div>
  <p>{description} It never contacts the internet.</p>
  {#snippet footer()}<Button onclick={openCredits}>Credits for fonts and icons</Button>{/snippet}
</Dialog>

<style>
  .name {
    margin-bottom: var(--space-4);
  }

  img {
    width: 5.5rem;
    height: 5.5rem;
  }

  h3 {
    font-size: var(--text-2xl);
  }
</style>
