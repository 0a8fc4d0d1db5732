<script lang="ts">
  import { untrack } from 'svelte';
  import { titleOf, type ItemValue } from '../../../shared/editing';
  import { compileCodex, type ContentKind } from '../../../shared/games/battle';
  import type { EditorProps } from '../frame/editor';
  import { cardTextOf } from '../preview/card-text';
  import ItemCard from '../preview/ItemCard.svelte';

  let { session, codex, trial }: EditorProps<ItemValue> = $props();

  // While the draft has errors, the card stays as it last was.
  let shown = $state.raw(untrack(() => trial));
  $effect.pre(() => {
    if (trial) shown = trial;
  });
  const drafted = $derived(shown && compileCodex(shown.content));
  const { kind, id } = $derived(session.ref);
  const text = $derived(drafted ? cardTextOf(drafted, kind as ContentKind, id) : {});
</script>

<div class="preview">
  <div class={{ stale: !trial }}>
    <ItemCard codex={drafted ?? codex} {kind} title={titleOf(session.value)} {text} />
  </div>
  <p>
    {trial
      ? 'The rules text is written from the form.'
      : 'The text follows once the errors are fixed.'}
  </p>
</div>

<style>
  .preview {
    overflow: hidden auto;
  }

  .stale {
    opacity: 0.55;
  }

  p {
    margin-top: var(--space-2);
    color: var(--text-muted);
    font-size: var(--text-xs);
    text-align: center;
  }
</style>
