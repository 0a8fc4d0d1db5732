<script lang="ts">
  import { valueAt, type Path } from '#shared/content/editing';
  import type { Branch } from '#shared/games/adventure';
  import { FieldGrid, placeOf } from '#renderer/workshop/fields';
  import type { FieldProps } from '#renderer/workshop/fields/field-props';
  import FieldWidget from '#renderer/workshop/fields/FieldWidget.svelte';
  import { wordingAt } from '#renderer/workshop/fields/wording';
  import { DiagnosticList } from '#renderer/workshop/graph';
  import type { StoryEditorState } from './editor-state.svelte';
  import FlagsInput from './FlagsInput.svelte';
  import Disclosure from './Disclosure.svelte';
  import { consequencesOf } from './summaries';

  /** A `Field` that also knows flags and branches. With `passage`, the lines and their consequences. */
  interface Props {
    editor: StoryEditorState;
    path: Path;
    bare?: boolean;
    passage?: boolean;
  }

  let { editor, path, bare, passage = false }: Props = $props();
  const { session } = $derived(editor);

  const FLAGS = ['if', 'unless', 'sets', 'warned_by'];
  const BRANCHES = ['result', 'failure', 'victory'];
  const CONSEQUENCES = ['sets', 'gives', 'takes', 'xp', 'hurts', 'heals', 'rests'];

  const branchAt = (at: Path) => valueAt(editor.story, at) as Branch | undefined;
</script>

{#snippet told(at: Path)}
  {const value = $derived(branchAt(at))}
  {@render field({ session, path: [...at, 'lines'] })}
  <Disclosure title="Consequences" summary={value && consequencesOf(value)}>
    <FieldGrid>
      {#each CONSEQUENCES as key (key)}{@render field({ session, path: [...at, key] })}{/each}
    </FieldGrid>
  </Disclosure>
{/snippet}

{#snippet field(given: FieldProps)}
  {const at = $derived(given.path)}
  {#if FLAGS.includes(String(at.at(-1)))}
    {const label = $derived(wordingAt(session, at).label)}
    <div class="flags" {...placeOf(at)}>
      <FlagsInput
        {label}
        values={(valueAt(editor.story, at) ?? []) as string[]}
        onchange={(flags) => session.set(at, flags, { label: 'the change to the flags' })}
      />
      <DiagnosticList diagnostics={session.diagnosticsAt(at)} />
    </div>
  {:else if BRANCHES.includes(String(at.at(-1)))}
    {const value = $derived(branchAt(at))}
    {const summary = $derived([value && consequencesOf(value), value?.lines[0]?.text])}
    {@render field({ session, path: [...at, 'to'] })}
    <Disclosure title="On the way" summary={summary.filter(Boolean).join(' · ')}>
      {@render told(at)}
    </Disclosure>
  {:else}
    <FieldWidget bare={at.at(-3) === 'lines' || at.at(-1) === 'lines'} {...given} nested={field} />
  {/if}
{/snippet}

{#if passage}{@render told(path)}{:else}{@render field({ session, path, bare })}{/if}

<style>
  .flags {
    display: grid;
    flex: 1 1 100%;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.2rem;
  }
</style>
