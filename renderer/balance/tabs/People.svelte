<script lang="ts">
  import Trash from '@lucide/svelte/icons/trash-2';
  import { untrack } from 'svelte';
  import { sameData } from '#shared/content/editing';
  import type { PlayedResult } from '#shared/protocol';
  import { filedPicks } from '#shared/simulation/results';
  import { host } from '#renderer/transport';
  import { attempt, confirm, IconButton, timeAgo } from '#renderer/ui';
  import { followChanges } from '#renderer/ui/changes';
  import { Versions } from '#renderer/ui/versions.svelte';
  import Card from '../Card.svelte';
  import LogGame from '../LogGame.svelte';
  import PeopleAndBots from '../PeopleAndBots.svelte';
  import type { BalanceSession } from '../session.svelte';

  /** What people made of the set-up on the left, by the version that they played. */
  let { session }: { session: BalanceSession } = $props();
  const { game } = untrack(() => session);
  const versions = new Versions(game);
  let known = $state.raw<{ results: PlayedResult[]; hash: string }>();

  const filed = $derived(filedPicks(session.spec, session.content, session.picks));
  const results = $derived((known?.results ?? []).filter(({ picks }) => sameData(picks, filed)));
  const elsewhere = $derived((known?.results.length ?? 0) - results.length);
  const groups = $derived(
    known ? new Map([[known.hash, []], ...Map.groupBy(results, ({ hash }) => hash)]) : [],
  );
  const namedAs = (hash: string) => versions.all?.find((version) => version.hash === hash);

  function titleOf(hash: string): string {
    const name = namedAs(hash)?.name;
    if (hash === known?.hash) return name ? `${name} (today’s)` : 'Today’s version';
    const first = results.findLast((one) => one.hash === hash)!.playedAt;
    return name ?? `Unnamed version, first played ${timeAgo(first)}`;
  }

  async function read(): Promise<void> {
    known = await host.call('results.list', { game });
  }

  async function remove({ id }: PlayedResult): Promise<void> {
    const body = 'It no longer counts among people’s results.';
    if (!(await confirm({ title: 'Remove this result?', body, action: 'Remove' }))) return;
    await attempt('remove it', () => host.call('results.delete', { id }));
  }

  void attempt('read the results', read);
  for (const topic of ['results', 'content', 'matches']) $effect(() => followChanges(topic, read));
</script>

<div class="people">
  <Card title="Log a game at a table" area="form">
    <LogGame {session} versions={versions.all ?? []} />
  </Card>
  <Card
    title="People beside the bots"
    note={session.title}
    caption={elsewhere > 0
      ? `${elsewhere} more with another set-up. Choose it on the left.`
      : undefined}
  >
    {#each groups as [hash, own] (hash)}
      {#key `${hash === known?.hash} ${namedAs(hash)?.revision}`}
        <PeopleAndBots
          {session}
          title={titleOf(hash)}
          results={own}
          version={hash === known?.hash ? 'today' : namedAs(hash)}
        />
      {/key}
    {/each}
  </Card>
  <Card title="Games">
    <ul class="text-sm" aria-label="Games that people played">
      {#each results as result (result.id)}
        <li class="hstack gap-2">
          <p class="break-anywhere">
            <b>{result.won ? 'Won' : 'Lost'}</b>
            {result.matchId ? 'in the app' : 'at a table'}, {timeAgo(result.playedAt)}.
            <span dir="auto">{result.note}</span>
            <small class="text-xs muted">{titleOf(result.hash)}</small>
          </p>
          <IconButton
            size="sm"
            icon={Trash}
            label="Remove this result"
            onclick={() => remove(result)}
          />
        </li>
      {:else}
        <li class="muted">Each {session.noun} that people finish in the app is listed here.</li>
      {/each}
    </ul>
  </Card>
</div>

<style>
  .people {
    display: grid;
    grid-template:
      'form .' minmax(0, 3fr)
      'form .' minmax(0, 2fr) / minmax(15rem, 27%) minmax(0, 1fr);
    gap: var(--space-2);
    height: 100%;
  }

  p {
    flex: 1;
    user-select: text;
  }

  small {
    margin-left: var(--space-1);
  }
</style>
