<script lang="ts">
  import type { Version } from '#shared/protocol';
  import { host } from '#renderer/transport';
  import { attempt, Button, Segmented, toast } from '#renderer/ui';
  import Field from './Field.svelte';
  import Pick from './Pick.svelte';
  import FieldPick from './FieldPick.svelte';
  import type { BalanceSession } from './session.svelte';

  /** Records a game that was played without the app, of the scenario on the left. */
  let { session, versions }: { session: BalanceSession; versions: Version[] } = $props();
  let version = $state('');
  let result = $state('won');
  let note = $state('');
  let busy = false;

  const size = $derived(session.fields.find(({ key }) => key === 'players'));
  const options = $derived([
    { id: '', name: 'Today’s version' },
    ...versions.map(({ name }) => ({ id: name, name })),
  ]);

  async function log(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    busy = true;
    await attempt('log the game', async () => {
      await host.call('results.add', {
        game: session.game,
        version: version || undefined,
        picks: session.picks,
        won: result === 'won',
        note,
      });
      note = '';
      toast('The game is logged.', 'success');
    });
    busy = false;
  }
</script>

<form class="vstack-fit gap-2" onsubmit={log}>
  <Pick label="Played with" {options} value={version} onchange={(id) => (version = id)} />
  {#if size}
    <FieldPick
      field={{ ...size, name: 'At the table' }}
      value={session.picks.players}
      onchange={(value) => session.pick('players', value!)}
    />
  {/if}
  <Field
    label="Result{Object.values(session.spec.endings).some(({ lost }) => lost)
      ? ''
      : ' of the first player'}"
  >
    <Segmented
      label="Result"
      options={[
        { value: 'won', label: 'Won' },
        { value: 'lost', label: 'Lost' },
      ]}
      value={result}
      onchange={(chosen) => (result = chosen)}
    />
  </Field>
  <Field label="Note">
    <textarea aria-label="Note" dir="auto" rows="2" maxlength="2000" bind:value={note}></textarea>
  </Field>
  <Button variant="primary" type="submit">Log it</Button>
</form>

<style>
  textarea {
    resize: none;
  }
</style>
