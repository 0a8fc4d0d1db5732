<script lang="ts">
  import { requestSchemas, type MatchSummary } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import NameDialog from './NameDialog.svelte';
  import { attempt } from './toasts.svelte';

  interface Props {
    match: MatchSummary;
    /** What the game calls one. */
    noun?: string;
    onclose: () => void;
  }

  let { match, noun = 'game', onclose }: Props = $props();
</script>

<NameDialog
  title="Rename this {noun}"
  action="Rename"
  first={match.name}
  longest={requestSchemas['matches.rename'].shape.name.maxLength}
  onname={(name) =>
    attempt(`rename the ${noun}`, () => host.call('matches.rename', { id: match.id, name }))}
  {onclose}
/>
