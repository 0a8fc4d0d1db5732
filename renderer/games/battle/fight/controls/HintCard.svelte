<script lang="ts">
  import { Button, settings } from '../../../../ui';
  import { HINTS, type Hint } from './hints';

  let { hint }: { hint: Hint } = $props();

  function dismissAll(): void {
    const dismissedHints = [...new Set([...settings.dismissedHints, ...HINTS.map(({ id }) => id)])];
    void settings.update({ dismissedHints });
  }
</script>

<aside aria-label="Hint">
  <h2>{hint.title} <span class="numeric">{HINTS.indexOf(hint) + 1} of {HINTS.length}</span></h2>
  <p>{hint.text}</p>
  <div>
    <Button size="sm" variant="ghost" onclick={dismissAll}>No more hints</Button>
    <Button size="sm" variant="primary" onclick={() => settings.dismissHint(hint.id)}>
      Got it
    </Button>
  </div>
</aside>

<style>
  aside {
    position: absolute;
    inset: auto 0 0;
    display: grid;
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border: 0.12rem solid var(--accent);
    border-radius: var(--radius-lg);
    background: var(--surface-raised);
    box-shadow: var(--shadow-md);
    font-size: var(--text-sm);
    line-height: 1.3;
  }
  h2 {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    color: var(--accent);
    font-size: var(--text-md);
    span {
      color: var(--text-muted);
      font: 400 var(--text-xs) var(--font-text);
    }
  }
  div {
    display: flex;
    justify-content: end;
    gap: var(--space-2);
  }
</style>
