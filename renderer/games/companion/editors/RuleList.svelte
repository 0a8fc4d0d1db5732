<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { isError } from '#shared/content/editing';
  import {
    describeRule,
    PARTY,
    scenarioRuleSchema,
    type ContentIndex,
    type Scenario,
  } from '#shared/games/companion';
  import { reordered } from '#shared/games/companion/editing/numbering';
  import { Button, Choice, Panel } from '#renderer/ui';
  import FormSection from '#renderer/workshop/forms/FormSection.svelte';
  import type { EditorSession } from '#renderer/workshop/session/session.svelte';
  import PartySize from './PartySize.svelte';

  interface Props {
    session: EditorSession<Scenario>;
    lookup: ContentIndex;
    picked: number;
  }

  let { session, lookup, picked = $bindable() }: Props = $props();
  let characters = $state<number>(PARTY.max);
  const { rules = [] } = $derived(session.value);
  // An undo can remove the picked rule.
  const shown = $derived(Math.min(picked, rules.length - 1));
  const fields = (...keys: string[]) => keys.map((key) => ({ path: ['rules', shown, key] }));

  function textOf(index: number): string {
    const rule = scenarioRuleSchema.safeParse(rules[index]).data;
    const isFaulty = session.diagnosticsAt(['rules', index]).some(isError);
    return rule && !isFaulty
      ? describeRule(lookup, session.value, rule, characters)
      : 'It has an error.';
  }

  function add(): void {
    picked = rules.length;
    session.set(['rules'], [...rules, scenarioRuleSchema.parse({})], { label: 'adding a rule' });
  }

  function remove(): void {
    session.edit(
      'removing a rule',
      reordered(session.value, 'rules', [...rules.keys()].toSpliced(shown, 1)),
    );
  }
</script>

<div class="rules vstack gap-3">
  <Panel scroll padding="var(--space-3)" aria-label="The rules">
    <div class="vstack-fit gap-2">
      <PartySize bind:value={characters} />
      <div class="vstack-fit gap-1" role="radiogroup" aria-label="Rules">
        {#each rules.keys() as index (index)}
          <Choice
            group="rule"
            look="row"
            label="Rule {index + 1}"
            checked={index === shown}
            onchoose={() => (picked = index)}
          >
            <span class="text-sm"><b>{index + 1}.</b> {textOf(index)}</span>
          </Choice>
        {/each}
      </div>
      <p class="muted text-sm">
        When a rule comes up, the table sees what it would do, and applies it with one tap.
      </p>
      <Button size="sm" onclick={add}><Plus />Add a rule</Button>
    </div>
  </Panel>
  {#if shown >= 0}
    <Panel scroll padding="var(--space-3)" aria-label="The rule">
      {#key shown}
        <FormSection
          {session}
          title="Rule {shown + 1}"
          fields={fields('when', 'round', 'section', 'once', 'rooms', 'checks')}
        />
        <FormSection {session} title="What happens" fields={fields('effects', 'note')} />
      {/key}
      <Button size="sm" onclick={remove}><Trash />Remove the rule</Button>
    </Panel>
  {/if}
</div>

<style>
  .rules {
    grid-template: minmax(0, 1fr) / minmax(0, 2fr) minmax(0, 3fr);
    padding: var(--space-3);
  }
</style>
