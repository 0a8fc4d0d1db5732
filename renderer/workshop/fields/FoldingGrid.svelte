<script lang="ts">
  import { tick, type Snippet } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import { sameData, valueAt } from '#shared/content/editing';
  import { shapeOf } from '#shared/content/reading/schema-shape';
  import { focusPlace } from '../session/places';
  import type { EditorSession } from '../session/session.svelte';
  import AddMenu from './AddMenu.svelte';
  import { change } from './changing';
  import type { FieldPlan, FieldProps } from './field-props';
  import FieldGrid from './FieldGrid.svelte';
  import { defaultOf, schemaAt } from './schema-at';
  import { starterAt } from './starters';
  import { wordingAt } from './wording';

  /** Fields side by side. A folded one waits in a menu until it has a value or is asked for. */
  interface Props {
    session: EditorSession;
    /** What the fields belong to. */
    label: string;
    fields: readonly FieldPlan[];
    field: Snippet<[FieldProps]>;
  }

  let { session, label, fields, field }: Props = $props();
  let element: HTMLElement;
  const unfolded = new SvelteSet<string>();
  const keyOf = ({ path }: FieldPlan): string => path.join('.');
  const labelOf = (plan: FieldPlan): string => plan.label ?? wordingAt(session, plan.path).label;

  function isInUse({ path }: FieldPlan): boolean {
    if (session.diagnosticsAt(path).length > 0) return true;
    const [value, schema] = [valueAt(session.value, path), schemaAt(session, path)];
    if (typeof value === 'object' && value !== null) return Object.keys(value).length > 0;
    return value !== undefined && !sameData(value, schema && defaultOf(schema));
  }

  const waiting = $derived(
    fields.filter((plan) => plan.folded && !unfolded.has(keyOf(plan)) && !isInUse(plan)),
  );

  async function unfold(key: unknown): Promise<void> {
    const plan = waiting.find((each) => keyOf(each) === key);
    if (!plan) return;
    const { path } = plan;
    const schema = schemaAt(session, path);
    unfolded.add(keyOf(plan));
    if (schema && shapeOf(schema).kind === 'object' && !valueAt(session.value, path)) {
      change(session, path, starterAt(session, path, schema), `adding ${labelOf(plan)}`);
    }
    await tick();
    focusPlace(element, path, 'nearest');
  }
</script>

<div bind:this={element}>
  <FieldGrid>
    {#each fields.filter((plan) => !waiting.includes(plan)) as plan (keyOf(plan))}
      <!-- A field that is emptied must not vanish from under the cursor. -->
      <div class="watched" onfocusin={() => unfolded.add(keyOf(plan))}>
        {@render field({ session, ...plan })}
      </div>
    {/each}
    {#if waiting.length > 0}
      {const isAlone = $derived(fields.every(({ folded }) => folded))}
      <span>
        <AddMenu
          label="{isAlone ? 'Add to' : 'More for'} {label}"
          more={!isAlone}
          options={waiting.map((plan) => ({ value: keyOf(plan), label: labelOf(plan) }))}
          onadd={unfold}
        />
      </span>
    {/if}
  </FieldGrid>
</div>

<style>
  .watched {
    display: contents;
  }

  span {
    display: flex;
    align-self: end;
    font-size: var(--text-sm);
  }
</style>
