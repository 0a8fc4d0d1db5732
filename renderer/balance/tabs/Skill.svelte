<script lang="ts">
  import { untrack } from 'svelte';
  import { capitalised } from '#shared/kernel';
  import { describeSkill, EXPERT, EXPERT_RUNS, RUNGS } from '#shared/simulation';
  import { RateChart } from '#renderer/ui/charts';
  import Answer from '../Answer.svelte';
  import Card from '../Card.svelte';
  import { WINS, written } from '../looks';
  import type { BalanceSession } from '../session.svelte';

  let { session }: { session: BalanceSession } = $props();
  const bots = $derived(session.fields.find(({ key }) => key === 'bot')?.choices ?? []);
  const rungs = $derived(RUNGS.filter((rung) => bots.some(({ value }) => value === rung)));
  const quick = $derived(rungs.filter((rung) => rung !== EXPERT));
  const studyOf = (bot: string) => ({
    label: capitalised(bot),
    picks: { ...session.spec.ladderPicks, bot },
  });
  const quickLive = untrack(() => session).watch(() => quick.map(studyOf));
  // One run of the expert holds a worker for as long as hundreds of the others, so it goes last.
  const expertLive = untrack(() => session).watch(() => {
    const isDue = rungs.includes(EXPERT) && quickLive.status === 'done';
    return isDue ? [{ ...studyOf(EXPERT), runs: Math.min(EXPERT_RUNS, session.asked.runs) }] : [];
  });
  const headline = $derived(session.measures[0]);
  const estimates = $derived(
    rungs.map((rung, index) => {
      const live = rung === EXPERT ? expertLive : quickLive;
      return live.isStale ? null : session.estimate(live, rung === EXPERT ? 0 : index, headline.id);
    }),
  );
  const words = $derived(
    describeSkill(
      Object.fromEntries(rungs.map((rung, index) => [rung, estimates[index]])),
      session.noun,
    ),
  );
  const rivals = $derived(
    session.fields.flatMap(({ key, name }) => {
      const value = session.spec.ladderPicks?.[key];
      return value === undefined ? [] : ` ${name}: ${value}.`;
    }),
  );
</script>

<div class="skill">
  <Answer tone="accent">
    <p role="note" aria-label="What the gaps mean">
      {words.join(' ') || 'The gaps between the bots are within the noise so far.'}
    </p>
  </Answer>
  <Card title="The skill ladder" note="{headline.name}, with its 95% interval.{rivals.join('')}">
    <RateChart
      label="The skill ladder"
      axis="Bot"
      steps={rungs.map(
        (rung, index) => `${capitalised(rung)}, ${written(estimates[index]?.runs ?? 0)} runs`,
      )}
      series={[{ ...WINS, estimates }]}
      marked={rungs.findIndex((rung) => rung === session.picks.bot)}
    />
  </Card>
</div>

<style>
  .skill {
    display: grid;
    grid-template: minmax(3.6rem, auto) minmax(0, 1fr) / minmax(0, 1fr);
    gap: var(--space-3);
    height: 100%;
  }
</style>
