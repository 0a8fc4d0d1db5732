<script lang="ts">
  import { passagesOf } from '#shared/games/adventure';
  import { counted, listed } from '#shared/kernel';
  import { Fields } from '#renderer/workshop/fields';
  import { Section } from '#renderer/workshop/graph';
  import type { StoryEditorState } from './editor-state.svelte';

  let { editor }: { editor: StoryEditorState } = $props();

  const size = $derived.by(() => {
    const { events } = editor.session.settled;
    const choices = events.flatMap((event) => event.choices);
    const lines = events.flatMap(passagesOf).flatMap(({ passage }) => passage.lines);
    const words = [...lines, ...choices].flatMap(({ text }) => text.match(/\S+/g) ?? []);
    return listed([
      counted(events.length, 'event'),
      counted(choices.length, 'choice'),
      counted(choices.filter(({ check }) => check).length, 'check'),
      counted(events.filter(({ encounter }) => encounter).length, 'encounter'),
      counted(words.length, 'word'),
    ]);
  });
</script>

<Section><Fields session={editor.session} keys={['icon', 'name', 'description']} /></Section>
<Section title="Playing it" note="It has {size}.">
  <Fields session={editor.session} keys={['party', 'ruleset', 'start', 'defeat']} />
</Section>
