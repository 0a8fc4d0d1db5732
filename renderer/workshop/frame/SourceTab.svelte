<script lang="ts">
  import { untrack } from 'svelte';
  import {
    commentsOf,
    sameData,
    updatedYaml,
    variantOf,
    writeSource,
  } from '#shared/content/editing';
  import { Kbd } from '#renderer/ui';
  import type { Listed } from './ProblemList.svelte';
  import type { EditorSession } from '../session/session.svelte';
  import { SourceView } from './source-view';

  let { session }: { session: EditorSession } = $props();
  let view = $state.raw<SourceView>();
  let typed = $state.raw<string | null>(null);

  const typedReading = $derived(typed === null ? null : session.readSource(typed));
  // The typed text stays as it is for as long as it says the same.
  const text = $derived.by(() => {
    if (session.unreadSource !== undefined) return session.unreadSource;
    const isTyped =
      sameData(typedReading?.value, session.value) &&
      sameData(commentsOf(typed), commentsOf(session.text));
    if (typed !== null && isTyped) return typed;
    const { model, ref, parent, value } = session;
    const written = parent ? variantOf(parent, value) : value;
    const fresh = writeSource(model, ref.kind, written);
    return session.text ? updatedYaml(session.text, fresh, written) : fresh;
  });
  const reading = $derived(
    text === typed && typedReading ? typedReading : session.readSource(text),
  );

  function mount(element: HTMLElement): () => void {
    const mounted = new SourceView(element, (source) => {
      typed = source;
      session.editSource(source);
    });
    untrack(() => (view = mounted));
    return () => mounted.destroy();
  }

  $effect(() => {
    view?.setText(text);
    view?.mark([
      ...reading.problems,
      ...(reading.value ? reading.locate(session.diagnostics) : []),
    ]);
  });

  export function show(problem: Listed): void {
    const [place] =
      'path' in problem ? [...reading.locate([problem]), ...reading.problems] : [problem];
    if (place) view?.show(place);
  }
</script>

<div class="source">
  <div class="text" {@attach mount}></div>
  <p class="text-xs muted">
    The same item as YAML. Defaults and what it inherits are left out. <Kbd>Esc</Kbd> then
    <Kbd>Tab</Kbd> leaves the text.
  </p>
</div>

<style>
  .source {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
    padding: var(--space-3);
  }

  .text {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius-lg);
    background: var(--surface-sunken);
  }

  .text:focus-within {
    border-color: var(--focus);
  }
</style>
