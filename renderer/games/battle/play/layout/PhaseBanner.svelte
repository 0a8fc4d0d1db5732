<script lang="ts">
  import { Portrait } from '#renderer/ui';
  import type { Banner } from '../playback/animation';

  let { eyebrow, title, icon }: Banner = $props();
</script>

<div class="banner hstack gap-4" data-testid="banner">
  <Portrait {icon} side="monster" size="5.2rem" />
  <div>
    <p class="eyebrow text-sm">{eyebrow}</p>
    <p class="title">{title}</p>
  </div>
</div>

<style>
  .banner {
    position: absolute;
    inset: 34% 0 auto;
    justify-content: center;
    padding: var(--space-3) var(--space-6);
    border-block: 0.14rem solid var(--brass);
    background: linear-gradient(#2a0806f2, #61150cf2, #2a0806f2);
    color: #fff1dc;
    mask: linear-gradient(90deg, transparent, #000 14% 86%, transparent);
    animation: open calc(0.4s * var(--tempo)) var(--ease);
  }
  .banner > div {
    animation: enter calc(0.7s * var(--tempo)) var(--ease);
  }
  .eyebrow {
    color: var(--brass-light);
  }
  .title {
    font: 700 var(--text-2xl) / 1.1 var(--font-display);
    text-shadow: 0 0 1rem #ff5a2a;
    overflow-wrap: anywhere;
  }
  @keyframes open {
    from {
      opacity: 0;
      transform: scaleY(0.1);
    }
  }
  @keyframes enter {
    from {
      opacity: 0;
      transform: translateX(3rem);
    }
  }
</style>
