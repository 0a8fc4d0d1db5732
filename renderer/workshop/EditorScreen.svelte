<script lang="ts">
  import { untrack } from 'svelte';
  import type { ItemRef } from '#shared/content/editing';
  import { messageOf } from '#shared/kernel';
  import { Button, EmptyState, Loading, navigate } from '#renderer/ui';
  import EditorFrame from './frame/EditorFrame.svelte';
  import { openSession } from './frame/sessions';
  import { CurrentContent } from '#renderer/ui/current-content.svelte';
  import { loadWorkshop } from './workshops';

  let { item: given }: { item: ItemRef } = $props();
  const item = untrack(() => given);
  const current = new CurrentContent(item.game);

  async function open() {
    const [workshop] = await Promise.all([loadWorkshop(item.game), current.read()]);
    const [session, editor] = await Promise.all([
      openSession(item, workshop, current.value),
      workshop.editors?.[item.kind]?.load(),
    ]);
    return { workshop, session, Editor: editor?.default };
  }

  $effect(() => current.follow());
</script>

{#await open()}<Loading />{:then opened}
  <EditorFrame {...opened} content={current.value} />
{:catch error}
  <EmptyState icon="broken-pottery" title="This could not be opened" text={messageOf(error)}>
    <Button variant="primary" onclick={() => navigate({ screen: 'workshop', game: item.game })}>
      Workshop
    </Button>
  </EmptyState>
{/await}
