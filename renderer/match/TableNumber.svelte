<script lang="ts">
  /** A table's number, drawn as a brass plate. */
  let {
    number,
    size = '4rem',
    isLit = true,
  }: { number: number; size?: string; isLit?: boolean } = $props();
</script>

<span class={['plate', 'numeric', { isLit }]} style:--size={size}>
  <small>Table</small>
  <strong>{number}</strong>
</span>

<style>
  .plate {
    display: grid;
    flex: none;
    place-content: center;
    min-width: var(--size);
    height: var(--size);
    padding: 0 0.3em;
    border: 1px solid var(--line-strong);
    border-radius: 0.9em 0.9em 0.25em 0.25em;
    background: var(--surface-sunken);
    color: var(--text-muted);
    font: 700 calc(var(--size) * 0.45) / 1 var(--font-display);
    text-align: center;
  }

  .isLit {
    border-color: var(--brass-dark);
    background: var(--brass-sheen);
    box-shadow:
      inset 0 1px 0 #fff6d9b0,
      var(--shadow-sm);
    color: var(--on-brass);
  }

  small {
    margin-top: 0.3em;
    font-size: 0.38em;
    letter-spacing: 0.08em;
    text-transform: uppercase;
  }

  strong {
    font-family: var(--font-text);
    font-weight: 750;
  }
</style>
