<script lang="ts">
  import { host } from '#renderer/transport';
  import { attempt, Button, EmptyState, matchRoute, navigate, Screen } from '#renderer/ui';

  async function start(bots: string[]): Promise<void> {
    const setup = { seats: ['North', 'South'], rounds: 3, bots };
    const match = await attempt('start the game', () =>
      host.call('matches.create', { game: 'sealed-bids', name: 'Sealed Bids', setup }),
    );
    if (match) navigate(matchRoute(match));
  }
</script>

<Screen title="Sealed Bids">
  <EmptyState icon="envelope" title="Three rounds" text="The highest bid of each scores a point.">
    <Button variant="primary" onclick={() => start(['South'])}>Play a bot</Button>
    <Button onclick={() => start([])}>Play a friend</Button>
  </EmptyState>
</Screen>
